"""Where live tables' logs and finished games' records are kept."""

from bluffhouse.store.base import (
    Contact,
    LostTable,
    OwnedElsewhere,
    Store,
    StoreFailed,
    StoreUnusable,
)

__all__ = ["Contact", "LostTable", "OwnedElsewhere", "Store", "StoreFailed", "StoreUnusable"]
