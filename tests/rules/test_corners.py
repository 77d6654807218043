import pytest

from bluffhouse import Bid, Challenge, Deal, Play, Refused, Spin, Vote, claim_odds, new_game
from bluffhouse.rules import Slices

DICE = ((1, 1, 2, 3, 4), (1, 5, 5, 6, 6))
CARDS = (
    ("hearts", "hearts", "big_joker", "spades", "spades"),
    ("hearts", "spades", "royal", "royal", "royal"),
)


def voted(name, *sides):
    game = new_game(name, len(sides))
    for seat, side in enumerate(sides):
        game = game.apply(Vote(seat, side))
    return game


def refusal(game, move):
    with pytest.raises(Refused) as caught:
        game.apply(move)
    return caught.value.code


def test_the_wheel_shows_only_once_all_have_voted():
    assert new_game("sifter").apply(Vote(2, "bomb")).view(2).wheel is None
    game = voted("sifter", "bomb", "balloon", "balloon", "balloon")
    assert game.view(None).wheel == Slices(balloons=5, bombs=3)


def test_a_spin_is_a_bomb_below_the_number_of_bomb_slices():
    game = voted("sifter", "bomb", "bomb").apply(Deal(DICE)).apply(Bid(0, 1, 2)).apply(Challenge(1))
    lands = [game.draw(lambda n, drawn=drawn: drawn if n == 6 else None) for drawn in range(6)]
    assert lands == [Spin("bomb")] * 4 + [Spin("balloon")] * 2


@pytest.mark.parametrize(
    ("name", "deal"),
    [
        ("sifter", Deal(DICE[:1])),
        ("sifter", Deal((DICE[0], (1, 2, 3, 4)))),
        ("sifter", Deal((DICE[0], (1, 2, 3, 4, 7)))),
        ("sifter", Deal((DICE[0], (0, 2, 3, 4, 5)))),
        ("sifter", Deal((DICE[0], (True, 2, 3, 4, 5)))),
        ("sifter", Deal(DICE, "hearts")),
        ("sifter", Deal(CARDS)),
        ("cards", Deal(CARDS)),
        ("cards", Deal(DICE, "hearts")),
        ("cards", Deal(CARDS, "big_joker")),
        ("cards", Deal((CARDS[0], CARDS[0]), "royal")),
        ("cards", Deal((CARDS[0], ("hearts",) * 5), "royal")),
    ],
)
def test_a_deal_that_the_deck_cannot_give_is_refused(name, deal):
    assert refusal(voted(name, "bomb", "bomb"), deal) == "bad_deal"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Bid(1, 2.5, 3), "impossible_bid"),
        (Bid(1, 2, "3"), "impossible_bid"),
        (Bid(1, 1, 2), "bid_too_low"),
        (Bid(0, 2, 3), "not_your_turn"),
        (Bid(True, 2, 3), "not_your_turn"),
        (Challenge(1, strong="yes"), "bad_move"),
        (Play(1, ("hearts",)), "bad_move"),
        (Vote(1, "bomb"), "not_now"),
        ("bid", "not_now"),
    ],
)
def test_a_wrong_move_says_what_is_wrong(move, code):
    game = voted("sifter", "bomb", "bomb").apply(Deal(DICE)).apply(Bid(0, 1, 2))
    assert refusal(game, move) == code


def test_cards_may_be_played_in_any_order():
    game = voted("cards", "bomb", "bomb").apply(Deal(CARDS, "hearts"))
    assert game.apply(Play(0, ("spades", "big_joker"))).hand(0) == ("hearts", "hearts", "spades")


def test_liars_dice_has_no_strong_challenge_and_its_loser_opens():
    game = new_game("liars-dice", 2).apply(Deal(DICE)).apply(Bid(0, 1, 2))
    assert refusal(game, Challenge(1, strong=True)) == "no_strong"
    assert game.apply(Challenge(1)).apply(Deal(DICE)).to_move == (1,)


@pytest.mark.parametrize(
    "setup",
    [
        ("poker", 4, {}),
        ("cards", 9, {}),
        ("cards", 1, {}),
        ("liars-dice", 9, {}),
        ("cards", 4, {"wild": False}),
        ("cards", 4, {"health": 0}),
        ("cards", 4, {"health": 6}),
        ("cards", 4, {"health": True}),
        ("liars-dice", 2, {"wild": 1}),
        ("liars-dice", 2, {"health": 3}),
    ],
)
def test_an_impossible_setup_is_refused(setup):
    with pytest.raises(Refused) as caught:
        new_game(*setup)
    assert caught.value.code == "bad_setup"


@pytest.mark.parametrize(
    ("strong", "lands", "left"),
    [(False, "balloon", 3), (False, "bomb", 2), (True, "balloon", 2), (True, "bomb", 1)],
)
def test_what_a_spin_costs(strong, lands, left):
    game = voted("sifter", "bomb", "bomb").apply(Deal(DICE)).apply(Bid(0, 9, 2))
    assert game.apply(Challenge(1, strong)).apply(Spin(lands)).health == (left, 3)


def test_the_plain_odds_of_a_claim():
    dice = voted("sifter", "bomb", "bomb").apply(Deal(DICE))
    assert claim_odds(dice.view(0)) is None
    # Seat 1 holds three that count, so one of the five others must show a one or a five.
    assert claim_odds(dice.apply(Bid(0, 4, 5)).view(1)) == pytest.approx(1 - (4 / 6) ** 5)
    assert claim_odds(dice.apply(Bid(0, 2, 1)).view(1)) == pytest.approx(1 - (5 / 6) ** 5)
    cards = voted("cards", "bomb", "bomb").apply(Deal(CARDS, "hearts"))
    two = cards.apply(Play(0, ("spades", "spades")))
    assert claim_odds(two.view(1)) == pytest.approx(7 / 15 * 6 / 14)
