"""Votes and strong challenges, chosen by what they do to the chance of winning the game."""

from functools import cache
from math import tanh

from bluffhouse.bots.facts import still_in
from bluffhouse.bots.regular import stakes as rules_of_thumb
from bluffhouse.rules import Challenge, SeatMove, View, Vote

Health = tuple[int, ...]

# The rounds to come, as the shark pictures them: it loses a little less often than each rival,
# three challenges in ten are strong, and the wheel is even.
_EDGE = 0.8
_STRONG = 0.3
_HURTS_BY_ONE, _HURTS_BY_TWO = 0.5, _STRONG / 2
# A vote that is better by this much chance of winning is cast about nine times in ten.
_CLEAR_GAIN = 0.01
# With more players in, there are too many ways for a game to go, and it does as the regular does.
_MOST_PLAYERS = 4


def weigh_vote(view: View) -> dict[SeatMove, float]:
    assert view.seat is not None
    if len(still_in(view)) > _MOST_PLAYERS:
        return rules_of_thumb.weigh_vote(view, view.seat)
    health = _mine_first(view)
    gain = sum(
        share * often * (_after(health, loser, strong + 1) - _after(health, loser, strong))
        for loser, share in _shares(health).items()
        for strong, often in ((False, 1 - _STRONG), (True, _STRONG))
    )
    bomb = 0.5 + 0.48 * tanh(gain / _CLEAR_GAIN)
    return {Vote(view.seat, "bomb"): bomb, Vote(view.seat, "balloon"): 1 - bomb}


def best_challenge(view: View, truth: float) -> Challenge:
    """Strong or normal, against a standing claim that is true with this chance."""
    assert view.seat is not None
    claimant = (view.bids or view.plays)[-1].seat
    if view.wheel is None or len(still_in(view)) > _MOST_PLAYERS:
        return rules_of_thumb.best_challenge(view, view.seat, claimant, 1 - truth)
    health, accused = _mine_first(view), (claimant - view.seat) % view.players

    def prospects(strong: bool) -> float:
        assert view.wheel
        return sum(
            chance * slices * _after(health, loser, strong + bomb)
            for loser, chance in ((0, truth), (accused, 1 - truth))
            for bomb, slices in enumerate((view.wheel.balloons, view.wheel.bombs))
        )

    return Challenge(view.seat, strong=prospects(True) > prospects(False))


def _mine_first(view: View) -> Health:
    assert view.health
    return view.health[view.seat :] + view.health[: view.seat]


def _shares(health: Health) -> dict[int, float]:
    """Each player's chance of losing a round."""
    weights = {place: 1 if place else _EDGE for place, left in enumerate(health) if left}
    return {place: weight / sum(weights.values()) for place, weight in weights.items()}


def _after(health: Health, loser: int, damage: int) -> float:
    mine, *others = (max(0, left - damage * (place == loser)) for place, left in enumerate(health))
    return _chance_of_winning((mine, *sorted(filter(None, others))))


@cache
def _chance_of_winning(health: Health) -> float:
    if not health[0] or len(health) == 1:
        return float(health[0] > 0)
    return sum(
        share * often * _after(health, loser, damage)
        for loser, share in _shares(health).items()
        for damage, often in ((1, _HURTS_BY_ONE), (2, _HURTS_BY_TWO))
    ) / (_HURTS_BY_ONE + _HURTS_BY_TWO)


# Worked out on loading, so that no decision waits for it.
_chance_of_winning((5,) * _MOST_PLAYERS)
