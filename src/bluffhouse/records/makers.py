"""Who made a move, when it was not the person in that seat."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from msgspec import Struct

Maker = Literal["clock", "rules", "bot"]
"""A timeout; a challenge that the rules force; a stand-in or a replacement."""


class MadeBy(Struct, frozen=True):
    """Indexes into a record's moves."""

    clock: tuple[int, ...] = ()
    rules: tuple[int, ...] = ()
    bot: tuple[int, ...] = ()

    @classmethod
    def of(cls, makers: Mapping[int, Maker]) -> Self:
        return cls(
            **{
                maker: tuple(index for index in makers if makers[index] == maker)
                for maker in get_args(Maker)
            }
        )

    def by_index(self) -> dict[int, Maker]:
        return {index: maker for maker in get_args(Maker) for index in getattr(self, maker)}
