"""What a round is worth in the game, by a rough formula for each player's chance of winning.

The formula turns any penalty and any closing time into the same few inputs. It need not be right:
the shark's outlook network learns how it errs.
"""

from math import exp, log, sqrt

from bluffhouse.bots.shark.habits import sense_habits
from bluffhouse.bots.shark.network import Array
from bluffhouse.bots.shark.table import HABITS, Table, neighbour, players_in, write, write_one_of
from bluffhouse.rules import View
from bluffhouse.rules.games import rulebook_of
from bluffhouse.rules.penalties.penalty import PenaltyKind
from bluffhouse.rules.penalties.six_cups import CUPS
from bluffhouse.rules.penalties.wheel import damage

STAKES_FEATURES = 14
OUTLOOK_FEATURES = 30 + 3 * HABITS
EVEN_WHEEL = 0.5

# With good luck and with bad.
_COSTS: dict[PenaltyKind, tuple[int, int]] = {
    "wheel": (damage("balloon", strong=False), damage("bomb", strong=False)),
    "six_cups": (1, CUPS),
    "lose_a_die": (1, 1),
    "tally": (1, 1),
}
# Where nobody is ever out: more stamina than a game will use up, and how far off the end of a
# game with no closing time always seems.
_ENDLESS_STAMINA, _ENDLESS_ROUNDS = 10_000, 12
_STAMINA_POWER = 1.7
# At closing time, in stamina.
_VICTORY = 0.3
# A lead this great is as good as any greater one.
_FAR_AHEAD = 6


def read_stakes(t: Table, view: View) -> None:
    book, seats = rulebook_of(view), range(view.players)
    assert view.seat is not None
    t.seats, t.mover, t.opener = view.players, view.seat, view.opener
    t.light, t.heavy = _COSTS[book.penalty.kind]
    t.has_strong, t.full_stamina, t.scored = book.penalty.has_strong, book.lives, not view.cups
    if view.health is None:
        losers = [seat for reveal in view.reveals for seat in reveal.losers]
        stamina = [max(1, _ENDLESS_STAMINA - losers.count(seat)) for seat in seats]
    else:
        stamina = [left and (view.cups or view.health)[at] for at, left in enumerate(view.health)]
    t.stamina[: t.seats] = stamina
    if view.wheel:
        t.risk = view.wheel.bombs / (view.wheel.bombs + view.wheel.balloons)
    elif t.has_strong:
        t.risk = EVEN_WHEEL
    if book.closing:
        t.rounds_left = book.closing - len(view.reveals)
        for reveal in view.reveals:
            t.victories[reveal.victor] += 1
    elif view.health is None:
        t.rounds_left = _ENDLESS_ROUNDS
    weigh_seats(t)


def weigh_seats(t: Table) -> None:
    """A player's chance of winning is their share of the weights."""
    t.urgency = 1 / (0.3 + sqrt(t.rounds_left / players_in(t))) if t.rounds_left else 0.0
    for seat in range(t.seats):
        t.weights[seat] = _weight(t, seat, 0)


def _weight(t: Table, seat: int, cost: int) -> float:
    left = t.stamina[seat] - cost
    if left <= 0:
        return 0.0
    if not t.rounds_left:
        return exp(_STAMINA_POWER * log(left))
    behind = 0.0
    for other in range(t.seats):
        if t.stamina[other]:
            behind = max(behind, _score(t, other) - _score(t, seat))
    lag = min(behind, _FAR_AHEAD) + cost * t.scored
    return exp(_STAMINA_POWER * log(min(left, CUPS)) - t.urgency * lag)


def _score(t: Table, seat: int) -> float:
    return t.stamina[seat] * t.scored + _victory(t) * t.victories[seat]


def _victory(t: Table) -> float:
    return _VICTORY if t.scored else 1.0


def share(t: Table, seat: int, loser: int = -1, victor: int = -1, cost: int = 0) -> float:
    """A seat's chance of winning the game: now, or once a loser has paid this cost."""
    mine = total = 0.0
    for each in range(t.seats):
        weight = _weight(t, each, cost) if each == loser else t.weights[each]
        if each == victor and t.rounds_left:
            weight *= exp(t.urgency * _victory(t))
        total += weight
        mine = weight if each == seat else mine
    return mine / total


def bad_luck(t: Table, loser: int) -> float:
    return t.risk if t.risk else 1 / t.stamina[loser]


def prospect(t: Table, seat: int, loser: int, victor: int, strong: int) -> float:
    """The same, before it is known what the loser will pay."""
    risk = bad_luck(t, loser)
    lucky = share(t, seat, loser, victor, t.light + strong)
    return (1 - risk) * lucky + risk * share(t, seat, loser, victor, t.heavy + strong)


def stake(t: Table, seat: int) -> float:
    """What lies between winning a normal challenge and losing it: the unit of all the rest."""
    rival = neighbour(t, seat, 1)
    return prospect(t, seat, rival, seat, 0) - prospect(t, seat, seat, rival, 0)


def sense_stakes(t: Table, accused: int, following: int, features: Array, at: int) -> int:
    me, strong = t.mover, 1 if t.has_strong else 0
    now, unit = share(t, me), stake(t, me)
    return write(
        features,
        at,
        (
            (prospect(t, me, me, accused, 0) - now) / unit,
            (prospect(t, me, me, accused, strong) - now) / unit,
            (prospect(t, me, accused, me, 0) - now) / unit,
            (prospect(t, me, accused, me, strong) - now) / unit,
            (prospect(t, me, following, me, 0) - now) / unit,
            (prospect(t, me, following, me, strong) - now) / unit,
            log_odds(now) / 2,
            1.0 * strong,
            4 * bad_luck(t, me) - 2 if t.light < t.heavy else 0.0,
            t.urgency,
            _frailty(t, me),
            _frailty(t, accused),
            _frailty(t, following),
            1.0 * (t.stamina[me] <= t.light + strong),
        ),
    )


def _frailty(t: Table, seat: int) -> float:
    return 3 / t.stamina[seat] - 1.5


def log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))


def sense_outlook(t: Table, me: int, features: Array) -> int:
    """How the game stands for a seat between two rounds."""
    following, before = neighbour(t, me, 1), neighbour(t, me, -1)
    least, most, frail = CUPS, 0, 0
    for seat in range(t.seats):
        if seat != me and t.stamina[seat]:
            least, most = min(least, t.stamina[seat]), max(most, t.stamina[seat])
            frail += t.stamina[seat] == 1
    at = write(
        features,
        0,
        (
            1.0,
            log_odds(share(t, me)) / 2,
            1.0 * t.has_strong,
            1.0 * t.light,
            1.0 * t.scored,
            t.urgency,
            _frailty(t, following),
            _frailty(t, before),
            frail / 2,
            min(most, CUPS) / 2 - 1.5,
            1.0 * (t.opener == me),
            1.0 * (t.opener == following),
            1.0 * (t.opener == before),
            players_in(t) / 2 - 2,
        ),
    )
    at = write_one_of(features, at, t.stamina[me] - 1, CUPS)
    at = write_one_of(features, at, least - 1, CUPS)
    at = write_one_of(features, at, players_in(t) - 2, 4)
    for seat in (me, following, before):
        at = sense_habits(t, seat, features, at)
    return at
