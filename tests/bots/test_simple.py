"""The yardsticks play exactly as defined. The odds here are counted, not taken from the rules."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from bluffhouse import Bid, Challenge, Play, Vote, load_bot
from bluffhouse.rules.rounds.cards import DECK, is_true
from tests.bots.positions import views


def test_random_makes_every_legal_move_equally_often():
    for view in views("cards", 3, games=2) + views("sifter", 2, games=2):
        assert load_bot("random").weigh(view) == dict.fromkeys(view.legal, 1 / len(view.legal))


def counted_odds(view, bid):
    faces = {bid.face, 1} if view.wild else {bid.face}
    rolls = list(product(range(1, 7), repeat=sum(view.hand_sizes) - len(view.hand)))
    true = sum(sum(die in faces for die in (*view.hand, *roll)) >= bid.count for roll in rolls)
    return Fraction(true, len(rolls))


@pytest.mark.parametrize("wild", [True, False])
def test_novice_challenges_under_a_half_or_makes_the_likeliest_raise(wild):
    made = set()
    for view in views("liars-dice", 2, {"dice": 3, "wild": wild}, games=3):
        raises = [move for move in view.legal if type(move) is Bid]
        if not raises or (view.bids and counted_odds(view, view.bids[-1]) < Fraction(1, 2)):
            expected = Challenge(view.seat)
        else:
            expected = min(raises, key=lambda bid: (-counted_odds(view, bid), bid.count, bid.face))
        assert load_bot("novice").weigh(view) == {expected: 1}
        made.add(type(expected))
    assert made == {Bid, Challenge}


def test_novice_votes_balloon_and_plays_one_card_true_if_it_can():
    made = set()
    for view in views("cards", 4, games=6):
        (move,) = load_bot("novice").weigh(view)
        made.add(type(move))
        if view.phase == "vote":
            assert move == Vote(view.seat, "balloon")
        elif len(view.legal) == 1:
            assert move == view.legal[0]
        elif view.plays and not view.passed and draws_all_true(view) < Fraction(1, 2):
            assert move == Challenge(view.seat)
        else:
            (card,) = move.cards
            assert is_true(card, view.suit) == any(is_true(held, view.suit) for held in view.hand)
    assert made == {Vote, Play, Challenge}


def draws_all_true(view):
    unseen = list(DECK)
    for card in view.hand:
        unseen.remove(card)
    draws = list(combinations([is_true(card, view.suit) for card in unseen], view.plays[-1].count))
    return Fraction(sum(map(all, draws)), len(draws))
