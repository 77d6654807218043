"""The corners of the house rules that the sample records do not reach."""

import pytest

from bluffhouse import Bid, Call, Challenge, Deal, Record, Refused, claim_odds, new_game
from bluffhouse.records import find_unfairness
from bluffhouse.rules.odds import dice_terms
from tests.bots.positions import after
from tests.samples import cases

HANDS = ((1, 1, 2, 3, 4), (1, 5, 5, 6, 6), (2, 2, 3, 3, 6), (2, 3, 4, 4, 6))


def dealt(game, players=4, **options):
    return new_game(game, players, options).apply(Deal(HANDS[:players]))


def test_whole_games_with_house_rules_verify():
    records = map(Record.from_dict, cases("fair-house-games"))
    assert [find_unfairness(record) for record in records] == [None] * 3


@pytest.mark.parametrize(
    ("game", "options", "named"),
    [
        ("cards", {"roulette": True, "health": 3}, "'roulette' does not go with 'health'"),
        ("sifter", {"wild": False, "zhai": True}, "'zhai' does not go with 'wild' false"),
        ("liars-dice", {"zhai": True, "dice": 4}, "'zhai' does not go with 'dice' 4"),
        ("liars-dice", {"combos": True, "dice": 1}, "'combos' does not go with 'dice' 1"),
        ("dudo", {"rounds": 100}, "'rounds' is 1 to 99"),
        ("dudo", {"rounds": 0}, "'rounds' is 1 to 99"),
        ("dudo", {"zhai": True}, "no option 'zhai'"),
    ],
)
def test_an_option_that_does_not_exist_or_combine_is_refused_by_name(game, options, named):
    with pytest.raises(Refused, match=named):
        new_game(game, 4, options)


def test_an_option_at_its_default_is_left_out_unless_it_always_was_there():
    assert new_game("sifter", 4, {"wild": True, "zhai": False}).options == {"health": 3}
    assert new_game("cards", 4, {"roulette": True}).options == {"roulette": True}
    assert new_game("dudo", 4, {"palifico": True, "dice": 5}).options == {}


@pytest.mark.parametrize(
    ("hand", "zhai", "worth"),
    [
        ((1, 1, 4, 4, 4), False, 6),
        ((1, 1, 4, 4, 4), True, 3),
        ((4, 4, 4, 4, 4), True, 7),
        ((1, 1, 1, 1, 1), False, 7),
        ((1, 2, 3, 4, 6), False, 0),
    ],
)
def test_what_a_hand_adds_toward_fours_with_combos(hand, zhai, worth):
    terms = dice_terms(dealt("liars-dice", combos=True, zhai=True).view(0))
    assert terms.worth(hand, Bid(0, 6, 4, zhai)) == worth


@pytest.mark.parametrize(
    ("game", "options", "bids", "timeout"),
    [
        ("liars-dice", {"zhai": True}, [], Bid(0, 4, 1, True)),
        ("liars-dice", {"zhai": True}, [Bid(0, 9, 4)], Bid(1, 9, 5)),
        ("liars-dice", {"zhai": True}, [Bid(0, 5, 6, True)], Bid(1, 5, 1, True)),
        ("liars-dice", {"zhai": True}, [Bid(0, 20, 6)], Bid(1, 11, 2, True)),
        ("dudo", {}, [], Bid(0, 1, 2)),
        ("dudo", {}, [Bid(0, 7, 6)], Bid(1, 8, 2)),
        ("dudo", {}, [Bid(0, 7, 6), Bid(1, 4, 1)], Bid(2, 5, 1)),
        ("dudo", {}, [Bid(0, 20, 6)], Bid(1, 10, 1)),
    ],
)
def test_a_timeout_keeps_to_the_standing_bids_kind_where_it_can(game, options, bids, timeout):
    assert after(dealt(game, **options), *bids).timeout_moves(timeout.seat) == (timeout,)


def test_when_no_raise_is_left_nobody_may_call():
    game = after(dealt("dudo", calza=True), Bid(0, 20, 6), Bid(1, 20, 1))
    assert [game.legal_moves(seat) for seat in range(4)] == [(), (), (Challenge(2),), ()]


def test_calza_gives_back_no_more_dice_than_one_began_with():
    game = after(dealt("dudo", calza=True), Bid(0, 5, 5), Call(3, "calza"))
    assert (game.health, game.losses, game.opener) == ((5,) * 4, (0,) * 4, 3)


def test_a_zhai_bid_is_refused_where_there_is_none():
    with pytest.raises(Refused, match="no `zhai`"):
        dealt("liars-dice").apply(Bid(0, 6, 2, zhai=True))


def test_the_odds_follow_the_rules():
    # Seat 1 holds two fives, so one of the five others must show a five.
    zhai = dealt("liars-dice", 2, zhai=True).apply(Bid(0, 3, 5, zhai=True))
    assert claim_odds(zhai.view(1)) == pytest.approx(1 - (5 / 6) ** 5)
    # Of 7,776 rolls, 32 have five that count, which combos make the six or seven that are needed.
    combos = dealt("liars-dice", 2, combos=True).apply(Bid(0, 9, 5))
    assert claim_odds(combos.view(1)) == pytest.approx(32 / 7776)


def test_at_closing_time_equals_rank_by_victories_then_the_latest_then_the_seat():
    game = new_game("liars-dice", 4, {"rounds": 2})
    first = Deal(HANDS), Bid(0, 20, 2), Challenge(1)
    second = Deal(HANDS), Bid(0, 1, 2), Bid(1, 1, 3), Bid(2, 1, 4), Bid(3, 1, 5), Challenge(0)
    assert after(game, *first).places is None
    assert after(game, *first, *second).places == (4, 2, 3, 1)
