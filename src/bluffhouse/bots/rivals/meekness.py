"""Who has stopped challenging. Left alone, they would win while the others fight it out."""

from bluffhouse.rules import View

# Letting this many claims pass in a row is ordinary, and this many is certainly meek.
_ORDINARY, _MEEK = 4, 8
# Whoever has yet to challenge at all is noticed this much sooner.
_HEAD_START = 2
_ROUNDS_RECALLED = 12


def meekness(view: View) -> list[float]:
    """By seat, from 0 to 1. It is 0 for the view's own seat, and for whoever is out."""
    passed = [_HEAD_START] * view.players
    for reveal in view.reveals[-_ROUNDS_RECALLED:]:
        for claim in (reveal.bids or reveal.plays)[1:]:
            passed[claim.seat] += 1
        if not reveal.forced:
            passed[reveal.challenger] = 0
    for seat in range(view.players):
        if seat == view.seat or (view.health and not view.health[seat]):
            passed[seat] = 0
    return [min(1.0, max(0, count - _ORDINARY) / (_MEEK - _ORDINARY)) for count in passed]
