from multiprocessing import active_children
from random import Random
from types import SimpleNamespace

import pytest

from bluffhouse import Bid, Call, Refused, Spin, Vote, load_bot
from bluffhouse.bots import workers
from bluffhouse.bots.arena import Match, Outcome, play_game, play_match, share_of, standings


class Spy:
    def __init__(self):
        self.seats = []

    def weigh(self, view):
        self.seats.append(view.seat)
        return load_bot("regular").weigh(view)


def test_seats_rotate_and_results_follow_the_bot():
    match, spy = Match("sifter", ("spy", "random", "random"), games=6), Spy()
    for number in range(match.games):
        spy.seats.clear()
        outcome = play_game(match, [spy, load_bot("random"), load_bot("random")], number)
        assert set(spy.seats) == {number % 3}
        assert outcome.winner == 0
        assert 0 < outcome.full_rounds < len(outcome.losers)


def test_the_seed_decides_the_games():
    first, again, other = (
        list(play_match(Match("cards", ("regular", "random"), 8, seed))) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_rounds_count_only_while_the_table_is_full():
    match = Match("cards", ("a", "b", "c"), games=2)
    a, b, c = standings(
        match, [Outcome(0, ((2,), (), (1,), (1,)), 2), Outcome(1, ((0, 2), (2,), (0,)), 2)]
    )
    assert (a.games_won.count, a.games_won.of) == (1, 2)
    assert [each.rounds_lost.count for each in (a, b, c)] == [1, 0, 3]
    assert b.rounds_lost.of == 4


def test_single_trials_get_wilsons_interval():
    share = share_of([1] * 25 + [0] * 75, [1] * 100)
    assert (share.low, share.high) == pytest.approx((0.1755, 0.3430), abs=1e-4)
    never = share_of([0] * 10, [1] * 10)
    assert (never.low, never.high) == pytest.approx((0, 0.2775), abs=1e-4)


def test_intervals_hold_the_truth_though_rounds_come_in_streaks():
    rng, held = Random(0), 0
    for _ in range(400):
        forms = [rng.choice([0.05, 0.45]) for _ in range(60)]
        share = share_of([sum(rng.random() < p for _ in range(15)) for p in forms], [15] * 60)
        held += share.low < 0.25 < share.high
    assert 0.92 < held / 400 < 0.98


@pytest.mark.parametrize(
    ("weigh", "cause"),
    [
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: {}, "failed"),
        (lambda view: {Spin("bomb"): 1}, "not a move for its seat"),
        (lambda view: {Vote(1, "bomb"): 1}, "not a move for its seat"),
        (lambda view: {Vote(0, "bomb"): 1}, "turn comes next"),
    ],
)
def test_a_faulty_bot_is_named(weigh, cause):
    faulty = Spy()
    faulty.weigh = weigh
    with pytest.raises(Refused, match=f"'mine'.*{cause}"):
        play_game(Match("sifter", ("mine", "novice"), 1), [faulty, load_bot("novice")], 0)


@pytest.mark.parametrize(("game", "claim"), [("sifter", "bids"), ("cards", r"plays \d as")])
def test_a_bot_that_raises_is_told_each_line_and_the_position(game, claim):
    def doubt(view):
        raise KeyError(view.seat)

    faulty = Spy()
    faulty.weigh = lambda view: doubt(view) if view.hand else {view.legal[0]: 1}
    lines = rf"at {__file__}, line {doubt.__code__.co_firstlineno + 1}, from {__file__}, line \d+"
    position = rf"It had seat 1 in round 1, and held .+\. So far: seat 0 {claim}"
    with pytest.raises(Refused, match=rf"game 3 of seed 7.*KeyError\(1\) {lines}\. {position}"):
        play_game(Match(game, ("novice", "mine"), 3, 7), [load_bot("novice"), faulty], 2)


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "_MOST_ON_WINDOWS", 2)
    match = Match("cards", ("novice", "random"), 5)
    others = set(active_children())
    playing = play_match(match, jobs=64)
    first = next(playing)
    assert len(set(active_children()) - others) == 2
    assert [first, *playing] == list(play_match(match))


def test_a_round_counts_though_its_first_loser_is_out_before_the_last_has_paid():
    class SpotOn:
        def weigh(self, view):
            calls = [move for move in view.legal if type(move) is Call]
            return {(calls or [Bid(view.seat, 5, 2) if view.hand else view.legal[-1]])[0]: 1}

    match = Match("sifter", ("a", "b", "c"), 30, options={"health": 1, "spot_on": True})
    outcomes = [play_game(match, [SpotOn()] * 3, number) for number in range(match.games)]
    assert any(len(each.losers[0]) == 2 and each.full_rounds == 1 for each in outcomes)
    assert all(each.full_rounds for each in outcomes)
