"""What holds for any mix of a round, a penalty and house rules. It names none of them."""

import pickle
from collections import Counter
from itertools import chain, pairwise, product
from random import Random

import pytest
from msgspec.structs import astuple, replace

from bluffhouse import Deal, Dealer, Record, claim_odds
from bluffhouse.chance import commitment, game_key
from bluffhouse.records import Fair, find_unfairness
from bluffhouse.records.telling import tell
from bluffhouse.rules import EndingMove, SeatMove
from bluffhouse.rules.awaits import Chance, Players
from bluffhouse.rules.games import GAMES
from tests.rules.made_up import made_up_rules
from tests.rules.playouts import after, draw_setup, look_alike, play

SEEDS = 16


@pytest.fixture(scope="module", params=list(product(GAMES, range(SEEDS))), ids=str)
def record(request):
    name, seed = request.param
    rng = Random(f"{name}{seed}")
    with made_up_rules():
        yield play(rng, *draw_setup(rng, name), shy=seed % 4 == 0)


def positions(record, how_many):
    """Some at random, and one of each thing that the game awaits."""
    games = [before for before, _, _ in record.steps()]
    kinds = {(game.phase, getattr(game.awaits, "timer", None)): game for game in games}
    return [*Random(0).sample(games, min(how_many, len(games))), *kinds.values(), record.replay()]


def test_a_game_with_health_ends_and_its_winner_is_still_in(record):
    game = record.replay()
    assert game.rounds == len(game.reveals) > 0
    assert game.over or not game.health
    assert (game.winner is not None and game.playing[game.winner]) == game.over
    assert sorted(game.knocked_out) == [seat for seat, it in enumerate(game.playing) if not it]


def test_exactly_the_listed_moves_are_accepted(record):
    """Tries every move that was ever legal, from every seat, and with each number nudged."""
    known = {
        replace(move, seat=0) if isinstance(move, SeatMove) else move
        for game in positions(record, 20)
        for move in chain(record.moves, *map(game.legal_moves, range(game.players)))
        if not isinstance(move, Deal)
    }
    known = Random(0).sample(sorted(known, key=repr), min(len(known), 80))
    for game in positions(record, 3):
        awaits = game.awaits
        may_move = awaits.must + awaits.may if isinstance(awaits, Players) else ()
        for seat in range(-1, game.players + 1):
            listed = game.legal_moves(seat)
            assert len(set(listed)) == len(listed)
            assert bool(listed) == (seat in may_move)
            tried = [replace(move, seat=seat) for move in known if isinstance(move, SeatMove)]
            for move in chain(listed, tried, *map(nudged, listed[:2] + listed[-3:])):
                is_listed = repr(move.as_listed()) in map(repr, game.legal_moves(move.seat))
                assert bool(after(game, move)) == is_listed, move
        for move in known:
            if not isinstance(move, SeatMove) and after(game, move):
                assert move in {game.draw(lambda n, at=at: at % n) for at in range(20)}


def nudged(move):
    for name, value in zip(move.__struct_fields__, astuple(move), strict=True):
        if isinstance(value, int) and name != "seat":
            yield from (replace(move, **{name: it}) for it in (value - 1, value + 1, float(value)))


def test_a_timeout_and_a_forced_move_are_legal(record):
    for game, _, _ in record.steps():
        for seat in game.to_move:
            assert set() < set(game.timeout_moves(seat)) <= set(game.legal_moves(seat))
        if forced := game.forced_move():
            assert (game.legal_moves(), game.awaits.may) == ((forced,), ())


def test_nothing_is_added_to_a_hand_and_only_those_who_are_in_get_one(record):
    for before, move, game in record.steps():
        if isinstance(move, Deal):
            dealt = move.hands
            assert tuple(map(bool, dealt)) == before.playing
            assert game.to_move == (before.opener,)
        for seat in range(game.players) if game.round else ():
            view = game.view(seat)
            assert Counter(sum(view.played, view.hand)) == Counter(dealt[seat])


def test_only_losers_pay_each_once_and_in_order_and_nobody_comes_back(record):
    paid = []
    for before, move, game in record.steps():
        lost = dict.fromkeys(range(game.players), 0)
        for payment in game.paid_since(before):
            lost[payment.seat] = payment.lost
            paid.append(payment.seat)
        for seat, (was, now) in enumerate(
            zip(before.penalty.lives, game.penalty.lives, strict=True)
        ):
            may_gain = isinstance(move, EndingMove) and seat == game.verdict.victor
            assert now == was - lost[seat] >= 0 or (may_gain and 0 < was < now <= game.rules.lives)
        if game.rounds > before.rounds:
            verdict = game.verdict
            clockwise = [(seat - verdict.ending.seat) % game.players for seat in paid]
            assert (tuple(paid), clockwise) == (verdict.losers, sorted(set(clockwise)))
            assert verdict.victor not in paid
            assert game.over or game.playing[game.opener]
            paid = []


def test_a_reveal_tells_its_verdict_to_every_later_view(record):
    verdicts = [game.verdict for before, _, game in record.steps() if game.rounds > before.rounds]
    for reveal, verdict in zip(record.replay().view(None).reveals, verdicts, strict=True):
        truth = verdict.truth
        assert (reveal.challenger, reveal.accused) == (verdict.ending.seat, truth.claim.seat)
        assert (reveal.losers, reveal.found, reveal.bluff) == (
            verdict.losers,
            truth.found,
            truth.bluff,
        )
        assert [*filter(None, reveal.hands or [reveal.cards])] == [it.pieces for it in truth.shown]


def test_the_odds_of_a_claim_leave_room_for_what_is_so(record):
    for game in positions(record, 10):
        if (truth := game.round and game.round.truth()) and game.to_move:
            odds = claim_odds(game.view(game.to_move[0]))
            assert odds == game.round.claim_odds(game.to_move[0])
            assert 0 <= odds < 1 if truth.bluff else 0 < odds <= 1


def test_a_record_replays_and_is_told_and_a_game_survives_pickling(record):
    again = Record.from_json(record.to_json())
    assert (again, again.replay()) == (record, record.replay())
    assert sum(line.startswith("Round ") for line in tell(record)) == record.replay().rounds
    for game in positions(record, 1):
        assert pickle.loads(pickle.dumps(game)) == game


def test_every_move_of_chance_has_a_label_of_its_own_and_is_verified(record):
    seed, rng = bytes(32), Random(0)
    game, dealer = replace(record, moves=()).replay(), Dealer(game_key(seed, ()))
    moves, labels, forgeries = [], [], {}
    while not game.over and game.rounds < 3:
        if isinstance(game.awaits, Chance):
            labels.append(game.awaits.label)
            moves.append(dealer.move(game))
            if (other := game.draw(rng.randrange)) != moves[-1]:
                forgeries[type(other)] = (*moves[:-1], other)
        else:
            moves.append(rng.choice(game.legal_moves()[-4:]))
        game = game.apply(moves[-1])
    fair = replace(record, moves=tuple(moves), fair=Fair(commitment(seed), seed.hex()))
    assert (find_unfairness(fair), len(set(labels))) == (None, len(labels))
    assert forgeries
    assert all(find_unfairness(replace(fair, moves=forged)) for forged in forgeries.values())


def test_what_a_seat_cannot_see_makes_no_difference_to_its_view(record):
    """Plays each round again with other moves that look the same to that seat."""
    rng, differed, steps = Random(0), 0, list(record.steps())
    starts = [0, *(i + 1 for i, (was, _, now) in enumerate(steps) if now.rounds > was.rounds)]
    for start, end in rng.sample(list(pairwise(starts)), min(3, len(starts) - 1)):
        for seat in (None, *range(record.players)):
            twin = steps[start][0]
            for before, move, game in steps[start:end]:
                if isinstance(move, EndingMove):
                    break
                if is_secret(before) and not is_secret(game):
                    # The last secret choice opens their sum, so the twin goes on from the same.
                    twin = game
                    continue
                if not (twin := after(twin, look_alike(twin, move, seat, rng))):
                    break
                differed += twin != game
                assert twin.view(seat) == game.view(seat)
    assert differed


def test_who_made_which_secret_choice_stays_secret_until_the_game_ends(record):
    steps = list(record.steps())
    first = [move for before, move, _ in steps[: record.players] if is_secret(before)]
    for one, other in pairwise(first):
        swapped = {one: replace(other, seat=one.seat), other: replace(one, seat=other.seat)}
        moves = (*(swapped.get(move, move) for move in first), *record.moves[len(first) : 40])
        twins = list(replace(record, moves=moves).steps())
        for (_, _, twin), (_, _, game) in zip(twins, steps, strict=False):
            for seat in {None, *range(record.players)} - {one.seat, other.seat}:
                assert twin.view(seat) == game.view(seat)


def is_secret(game):
    return getattr(game.awaits, "timer", None) == "secret"
