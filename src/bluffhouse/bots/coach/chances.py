"""Each seat's chance of winning the game, from health alone, as if all played equally well."""

from functools import cache

from bluffhouse.rules.penalties.wheel import SIDES, damage

Health = tuple[int, ...]

# What is assumed of rounds to come: an even wheel, and this share of challenges strong.
EVEN_WHEEL = 0.5
STRONG_SHARE = 0.25


def damage_odds(bomb: float, strong: float) -> dict[int, float]:
    """The chance of each loss of health, given the chances of a bomb and of a strong challenge."""
    odds = dict.fromkeys((0, 1, 2), 0.0)
    for lands, p in zip(SIDES, (1 - bomb, bomb), strict=True):
        odds[damage(lands, False)] += p * (1 - strong)
        odds[damage(lands, True)] += p * strong
    return odds


def _hurt(health: Health, seat: int, lost: int) -> Health:
    return (*health[:seat], max(0, health[seat] - lost), *health[seat + 1 :])


@cache
def win_chance(health: Health, seat: int) -> float:
    still_in = [each for each, left in enumerate(health) if left]
    if seat not in still_in or len(still_in) == 1:
        return float(seat in still_in)
    odds = damage_odds(EVEN_WHEEL, STRONG_SHARE)
    # A round that hurts nobody changes nothing, so only the others count.
    share = 1 / (1 - odds.pop(0)) / len(still_in)
    return share * sum(
        p * win_chance(_hurt(health, loser, lost), seat)
        for loser in still_in
        for lost, p in odds.items()
    )


def win_chance_after(health: Health, seat: int, loser: int, bomb: float, strong: float) -> float:
    """The seat's chance once `loser` has lost the round, before the spin."""
    odds = damage_odds(bomb, strong)
    return sum(p * win_chance(_hurt(health, loser, lost), seat) for lost, p in odds.items())
