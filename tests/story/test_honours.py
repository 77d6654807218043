from random import Random

import pytest

from bluffhouse import Record, choose, load_bot, new_game
from bluffhouse.bots.coach import review
from bluffhouse.rules import Bid, Call, Challenge, Deal, Pass, Play, Sip, Spin, Vote
from bluffhouse.story.honours import Honour, honours
from tests.bots.advisers import fixed_adviser  # noqa: F401

DICE = Deal(((2, 2, 3, 3, 4), (5, 5, 6, 6, 4)))
CARDS = Deal((("hearts",) + ("spades",) * 4, ("big_joker",) + ("royal",) * 4), "hearts")


def given(game, *rounds, health=3):
    """The honours of a game for two, where a round is a side that both vote for, then its moves."""
    moves = [move for side, *rest in rounds for move in (Vote(0, side), Vote(1, side), *rest)]
    record = Record(game=game, players=2, options={"health": health}, moves=tuple(moves))
    return {honour.kind: honour for honour in honours(record)}


def test_a_bluff_that_gets_through_beats_a_wilder_one_that_is_caught():
    moves = Bid(0, 4, 6), Bid(1, 9, 2), Challenge(0), Spin("bomb")
    bluff = given("sifter", ("bomb", DICE, *moves))["boldest_bluff"]
    assert bluff == Honour(
        "boldest_bluff", 0, 1, 3, odds=11 / 243, count=4, face=6, found=2, against=1
    )


def test_the_boldest_play_has_the_most_false_cards():
    moves = Play(0, ("spades",)), Pass(1), Play(1, ("royal",) * 3), Play(0, ("hearts",))
    given_out = given("cards", ("bomb", CARDS, *moves, Challenge(1), Spin("bomb")))
    assert list(given_out) == ["boldest_bluff"]
    bluff = given_out["boldest_bluff"]
    assert (bluff.seat, bluff.count, bluff.found, bluff.caught) == (1, 3, 0, False)


def test_the_best_call_doubts_the_likeliest_claim():
    call = given(
        "sifter",
        ("bomb", DICE, Bid(0, 5, 6), Challenge(1), Spin("bomb")),
        ("bomb", DICE, Bid(0, 8, 6), Challenge(1, strong=True), Spin("balloon")),
    )["best_call"]
    assert (call.seat, call.round, call.against, call.odds) == (1, 1, 0, 51 / 243)


def test_a_forced_challenge_is_no_feat():
    moves = Bid(0, 10, 6), Challenge(1), Spin("bomb")
    assert "best_call" not in given("sifter", ("bomb", DICE, *moves))


def test_the_luckiest_spin_beat_the_most_bombs():
    moves = DICE, Bid(0, 8, 6), Challenge(1), Spin("balloon")
    spin = given("sifter", ("bomb", *moves), ("balloon", *moves), health=1)["luckiest_spin"]
    assert (spin.seat, spin.round, spin.balloons, spin.bombs, spin.saved) == (0, 1, 2, 4, True)


def test_a_balloon_that_puts_you_out_is_not_lucky():
    moves = DICE, Bid(0, 8, 6), Challenge(1, strong=True), Spin("balloon")
    assert "luckiest_spin" not in given("sifter", ("bomb", *moves), health=1)


def test_a_game_that_never_began_has_no_honours():
    assert given("cards") == {}


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_the_coach_finds_no_fault_with_the_best_call(game):
    calls = 0
    for seed in range(4):
        rng, position, moves = Random(seed), new_game(game, 3, {"health": 1}), []
        while not position.over:
            if position.to_move:
                moves.append(choose(load_bot("random"), position.view(position.to_move[0]), rng))
            else:
                moves.append(position.draw(rng.randrange))
            position = position.apply(moves[-1])
        record = Record(game=game, players=3, options={"health": 1}, moves=tuple(moves))
        grades = {each.move: each.judgement.grade for each in review(record).decisions}
        for honour in honours(record):
            if honour.kind == "best_call":
                calls += 1
                assert grades[honour.move] in ("best", "good")
    assert calls


def of_round(game, options, deal, *moves):
    record = Record(game=game, players=len(deal.hands), options=options, moves=(deal, *moves))
    return {honour.kind: honour for honour in honours(record)}


def test_a_right_call_is_the_best_call_if_it_was_sound():
    options, deal = {"spot_on": True, "dice": 1, "wild": False}, Deal(((2,), (6,), (3,)))
    call = of_round("liars-dice", options, deal, Bid(0, 1, 6), Call(1, "spot_on"))["best_call"]
    assert (call.seat, call.call, call.odds) == (1, "spot_on", pytest.approx(25 / 36))
    deal = Deal(((2, 3, 3, 4, 5), (6, 3, 4, 5, 5), (3, 3, 4, 4, 5)))
    assert not of_round("liars-dice", {"spot_on": True}, deal, Bid(0, 1, 2), Call(1, "spot_on"))


def test_a_bluff_that_is_wrongly_called_exact_gets_away():
    moves = Deal(((2,), (3,), (4,))), Bid(0, 2, 6), Call(2, "calza")
    bluff = of_round("dudo", {"calza": True, "dice": 1}, *moves)["boldest_bluff"]
    assert (bluff.against, bluff.caught) == (2, False)


def test_a_safe_sip_is_lucky():
    moves = Bid(0, 8, 6), Challenge(1), Sip(out=False)
    sip = of_round("sifter", {"roulette": True}, DICE, *moves)["luckiest_spin"]
    assert (sip.seat, sip.balloons, sip.bombs, sip.saved) == (0, 5, 1, True)
