"""Where live tables' logs and finished games' records are kept."""

from bluffhouse.store.base import LostTable, Store, StoreFailed, StoreUnusable

__all__ = ["LostTable", "Store", "StoreFailed", "StoreUnusable"]
