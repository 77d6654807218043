"""All that tells one rival from another."""

from typing import Literal

from msgspec import Struct

BySize = tuple[float, float, float]


class Style(Struct, frozen=True, kw_only=True):
    # How strongly it prefers the safer of two moves. With none, habit alone would choose.
    care: float
    # From 0 to 1: how much it reads into what others have claimed and shown.
    insight: float
    # From 0 to 1: how firmly it expects a player's cards to be what they have been before.
    memory: float = 0
    # Its liking for small, middling and big claims, and for a bluff of each size.
    sizes: BySize = (1, 1, 1)
    nerve: BySize = (1, 1, 1)
    # Multiplies its nerve in its first claim of a round.
    opening_nerve: float = 1
    # How much likelier than it is a bluff seems to it.
    suspicion: float = 0
    # From -1 to 1: its taste for bombs and strong challenges.
    temper: float = 0
    # From 0 to 1: how much of its play it takes from the shark.
    lean: float = 0
    # What gives a bluff away.
    tell: Literal["dithers", "laughs", "rushes"] | None = None
    # The chance that it emotes when it has cause.
    chatter: float = 0.4


# Easiest first.
STYLES = {
    "boar": Style(care=3, insight=0, suspicion=0.28, temper=1, tell="laughs", chatter=0.7),
    "rabbit": Style(care=3, insight=0, sizes=(5, 1, 1), suspicion=0.26, temper=-1, tell="dithers"),
    "frog": Style(care=7, insight=0.4, sizes=(1, 2, 6), suspicion=0.13, tell="rushes", chatter=0.6),
    "raccoon": Style(care=12, insight=0.9, nerve=(1, 0.3, 0.1), opening_nerve=30, suspicion=0.06),
    "bear": Style(care=11, insight=0.9, opening_nerve=0.12, suspicion=0.14, chatter=0.2),
    "cat": Style(care=14, insight=1, sizes=(1, 2, 3), nerve=(12, 0.4, 0.15), suspicion=0.04),
    "owl": Style(care=18, insight=1, memory=0.5, lean=0.4, chatter=0.15),
    "fox": Style(care=18, insight=1, lean=0.9, temper=0.25),
}
