from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from bluffhouse import Record
from bluffhouse.bots.coach import review
from bluffhouse.bots.coach.retry import retry
from bluffhouse.records import MadeBy
from bluffhouse.refusal import Refused
from bluffhouse.rules import Bid, Call, Challenge, Deal, Pass, Play, SeatMove, Sip, Spin, Vote
from bluffhouse.story.debrief import debriefs
from bluffhouse.story.lesson import Lesson
from tests.bots.advisers import fixed_adviser  # noqa: F401
from tests.rules.playouts import draw_setup, play

DICE = Deal(((2, 2, 3, 3, 4), (5, 5, 6, 6, 1)))
CARDS = Deal((("hearts",) * 3 + ("spades",) * 2, ("royal",) * 5), "hearts")


def game_of(*moves, game="liars-dice", **options):
    players = len(next(move for move in moves if isinstance(move, Deal)).hands)
    return Record(game=game, players=players, options=options, moves=moves)


def told(record, seat):
    return debriefs(record).seats[seat]


def doubting(rounds):
    """Seat 0 keeps challenging a bid that its own hand makes."""
    return game_of(*(DICE, Bid(0, 1, 2), Bid(1, 2, 2), Challenge(0)) * rounds, rounds=rounds)


def test_six_challenges_all_wrong():
    record = doubting(6)
    mine, theirs = debriefs(record).seats
    assert (mine.place, mine.rounds, mine.lost, mine.exit) == (2, 6, 6, None)
    assert (mine.lesson.habit, mine.lesson.times, mine.lesson.wrong) == ("challenges", 6, 6)
    assert record.moves[mine.lesson.move] == Challenge(0)
    assert (theirs.place, theirs.lost, theirs.best.feat, theirs.best.against) == (1, 0, "trap", 0)


def test_bold_challenges_that_mostly_win_are_no_bad_habit():
    right = Deal(((2, 2, 3, 3, 4), (5, 5, 6, 6, 4))), Bid(1, 3, 2), Challenge(0)
    wrong = DICE, Bid(0, 1, 2), Bid(1, 2, 2), Challenge(0)
    first = right[0], Bid(0, 1, 2), *right[1:]
    assert told(game_of(*wrong, *first, *right * 4), 0).lesson.habit == "slips"


def test_one_mistake_is_no_habit():
    assert told(doubting(1), 0).lesson.habit == "slips"


def test_sound_challenges_that_were_all_wrong_are_no_habit():
    sixes = Deal(((2, 2, 3, 3, 4), (6,) * 5))
    record = game_of(*(sixes, Bid(0, 2, 2), Bid(1, 5, 6), Challenge(0)) * 6)
    assert (told(record, 0).lost, told(record, 0).lesson.habit) == (6, "sound")


@pytest.mark.parametrize(
    ("habit", "moves", "options"),
    [
        ("long_shots", (DICE, Bid(0, 7, 6), Challenge(1)), {}),
        ("calls", (DICE, Bid(0, 1, 3), Bid(1, 2, 2), Call(0, "spot_on")), {"spot_on": True}),
        (
            "lies",
            (CARDS, Play(0, ("hearts", "spades", "spades")), Challenge(1), Sip(out=False)),
            {"game": "cards", "roulette": True},
        ),
    ],
)
def test_names_the_habit(habit, moves, options):
    lesson = told(game_of(*moves * 4, **options), 0).lesson
    assert (lesson.habit, lesson.times, lesson.wrong) == (habit, 4, 4)


def test_names_the_habit_that_went_wrong_most_often():
    bids = Bid(0, 2, 2), Bid(1, 6, 5), Bid(0, 7, 2), Bid(1, 7, 5), Bid(0, 8, 2)
    lesson = told(game_of(*(DICE, *bids, Challenge(1)) * 3), 0).lesson
    assert (lesson.habit, lesson.times, lesson.wrong) == ("trusts", 6, 6)


def test_wild_bids_are_a_habit_though_the_adviser_would_make_long_shots_too(monkeypatch):
    adviser = Mock(
        **{"weigh.return_value": {Bid(0, 3, 6): 0.5, Bid(0, 4, 2): 0.25, Bid(0, 3, 5): 0.25}}
    )
    monkeypatch.setattr("bluffhouse.bots.coach.turns.load_bot", lambda _: adviser)
    record = replace(game_of(*(DICE, Bid(0, 9, 6), Challenge(1)) * 3), bots=(None, "random"))
    assert told(record, 0).lesson.habit == "long_shots"


@pytest.mark.parametrize("maker", ["clock", "bot"])
def test_moves_made_for_a_player_teach_nothing(maker):
    record = game_of(
        *(DICE, Bid(0, 9, 6), Challenge(1), Sip(out=True)), game="sifter", roulette=True
    )
    mine = told(replace(record, made_by=MadeBy(**{maker: (1,)})), 0)
    assert (mine.lesson, mine.best) == (Lesson("absent", 0, 0), None)
    assert (mine.exit.how, mine.exit.made_by) == ("caught", maker)


def test_a_forced_challenge_is_the_rules_doing():
    sixes = Deal(((6,), (6,)))
    mine = told(game_of(sixes, Bid(0, 1, 6), Bid(1, 2, 1), Challenge(0), game="dudo", dice=1), 1)
    assert (mine.exit.how, mine.exit.against, mine.exit.found) == ("caught", 0, 0)
    moves = Deal(((6,) * 5,) * 2), Bid(0, 10, 6), Challenge(1), Sip(out=True)
    mine = told(game_of(*moves, game="sifter", roulette=True), 1)
    assert (mine.exit.how, mine.exit.made_by) == ("wrong_challenge", "rules")
    assert mine.lesson.habit == "absent"


def test_a_bystander_is_told_what_hit_them():
    hands = ("devil", *["hearts"] * 4), ("royal",) * 5, ("spades",) * 5
    moves = Deal(hands, "hearts"), Play(0, ("devil",)), Challenge(1), Sip(out=False), Sip(out=True)
    out = told(game_of(*moves, game="cards", devil=True, roulette=True), 2).exit
    assert (out.how, out.round, out.against) == ("devil", 1, 0)
    moves = DICE, Bid(0, 3, 2), Call(1, "spot_on"), Sip(out=True)
    out = told(game_of(*moves, game="sifter", spot_on=True, roulette=True), 0).exit
    assert (out.how, out.against, out.move) == ("exact_call", 1, 2)


def test_bots_get_no_debrief_and_an_abandoned_game_gives_no_place():
    [mine] = debriefs(Record(game="cards", players=2, bots=("owl", None), moves=())).seats
    assert (mine.seat, mine.place, mine.rounds) == (1, None, 0)


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules_a_debrief_and_a_retry_agree_with_the_game(seed):
    record = play(Random(seed), *draw_setup(Random(seed)))
    seats = range(record.players)
    record = replace(record, bots=tuple("random" if seat else None for seat in seats))
    [mine], end = debriefs(record).seats, record.replay()
    assert (mine.place, mine.lost) == (end.places and end.places[0], end.losses[0])
    assert bool(mine.exit) == (0 in end.knocked_out)
    if mine.exit:
        assert 0 in end.reveals[mine.exit.round - 1].losers
        assert not any(0 in each.losers for each in end.reveals[mine.exit.round :])
    for move in (mine.best and mine.best.move, mine.lesson.move):
        if move is not None:
            assert isinstance(record.moves[move], SeatMove)
            assert retry(record, move).position.seat == 0


def test_a_retry_shows_no_secret_and_judges_as_the_review_did():
    def record(*hidden):
        deal = Deal((("hearts",) * 2 + ("spades",) * 3, hidden * 2 + ("royal",)), "hearts")
        moves = deal, Play(0, ("spades",)), Play(1, hidden), Pass(0), Play(0, ("hearts",))
        return game_of(*moves, game="cards", roulette=True)

    honest = record("hearts", "hearts")
    again = retry(honest, 4)
    assert again == retry(record("royal", "royal"), 4)
    assert [claim.cards for claim in again.position.claims] == [("spades",), ()]
    assert any(each.choice.challenges for each in again.judgements)
    reviewed = review(honest).decisions[-1].judgement
    assert again.judgements[again.made] == replace(reviewed, advice=())


def test_a_calza_out_of_turn_may_be_taken_back():
    moves = Deal(((2, 3, 4, 5, 6),) * 3), Bid(0, 1, 2), Call(2, "calza")
    called, waited = retry(game_of(*moves, game="dudo", calza=True), 2).judgements
    assert (called.grade, waited.grade) == ("blunder", "best")


@pytest.mark.parametrize("move", [0, 2, 4, 5, 99])
def test_only_a_turn_with_a_choice_can_be_tried_again(move):
    moves = Vote(0, "bomb"), Vote(1, "bomb"), DICE, Bid(0, 10, 6), Challenge(1), Spin("bomb")
    with pytest.raises(Refused, match="not a turn"):
        retry(game_of(*moves, game="sifter"), move)
