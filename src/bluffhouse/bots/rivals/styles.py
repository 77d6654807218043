"""All that tells one rival from another."""

from typing import Literal

from msgspec import Struct

BySize = tuple[float, float, float]


class Style(Struct, frozen=True, kw_only=True):
    # How strongly it prefers the safer of two moves. With none, habit alone would choose.
    care: float
    # From 0 to 1: how much it reads into what others have claimed and shown.
    insight: float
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
    "rabbit": Style(
        care=4, insight=0, sizes=(5, 1, 0.5), suspicion=-0.05, temper=-1, tell="dithers"
    ),
    "boar": Style(care=5, insight=0.1, suspicion=0.2, temper=1, tell="laughs", chatter=0.7),
    "frog": Style(care=7, insight=0.3, sizes=(1, 2, 8), temper=0.3, tell="rushes", chatter=0.6),
    "bear": Style(care=9, insight=0.5, opening_nerve=0.15, chatter=0.2),
    "raccoon": Style(care=12, insight=0.7, opening_nerve=6, chatter=0.6),
    "cat": Style(care=16, insight=1, nerve=(2, 1, 0.6)),
    "owl": Style(care=20, insight=1, lean=0.5, chatter=0.15),
    "fox": Style(care=20, insight=1, lean=0.9),
}
