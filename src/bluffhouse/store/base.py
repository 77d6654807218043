"""What the server asks of a store: live tables' logs, and finished games' records."""

from collections.abc import Sequence
from typing import Protocol

from bluffhouse.table.log import Write


class StoreUnusable(Exception):
    """The store cannot be opened. The message is for whoever runs the server."""


class StoreFailed(Exception):
    """Nothing was changed, and it may work later. The message never quotes what is stored."""


class LostTable(Exception):
    """The stored log is not, or may not be, what the caller thinks. It must be loaded again."""


class Store(Protocol):
    """Any method may raise StoreFailed. Times are Unix seconds."""

    async def create(self, write: Write) -> bool:
        """Stores a new table's first entry. False if its code is taken."""

    async def load(self, code: str) -> Sequence[tuple[int, bytes]]:
        """A table's entries in order, with their sequence numbers. Empty if there is none."""

    async def append(self, write: Write) -> None:
        """Returns once the entry would survive a power cut. May raise LostTable."""

    async def delete(self, code: str) -> None: ...

    async def count_tables(self) -> int: ...

    async def idle_tables(self, before: float) -> Sequence[str]:
        """The codes of the tables whose latest snapshot is older than that."""

    async def record(self, game_id: str) -> bytes | None: ...

    async def forget_records(self, before: float) -> None: ...

    async def close(self) -> None: ...
