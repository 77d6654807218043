"""The hint, on games that it was not fitted on. `python -m benchmarks.hint` has its figures."""

from statistics import fmean

import pytest

from benchmarks.hint import judged_claims
from bluffhouse import Bid, Challenge, Play, new_game
from bluffhouse.bots.hint import hint
from tests.bots.positions import dealt, settled


@pytest.mark.parametrize("name", ["cards", "sifter"])
def test_the_hint_beats_a_coin_and_means_what_it_says(name):
    claims = list(judged_claims(name, 12, "test"))
    errors = [hint(claim.view) - claim.is_true for claim in claims]
    assert fmean(error**2 for error in errors) < 0.25
    assert fmean(errors) == pytest.approx(0, abs=0.08)


def test_there_is_no_hint_without_a_claim_and_no_doubt_about_what_the_hand_settles():
    game = dealt(new_game("sifter", 2), ((2, 2, 3, 3, 4), (1, 5, 5, 6, 6)))
    assert hint(game.view(0)) is None
    assert hint(game.apply(Bid(0, 3, 5)).view(1)) == 1
    assert hint(game.apply(Bid(0, 7, 2)).view(1)) == 0


def test_the_hint_remembers_what_a_players_cards_turned_out_to_be():
    hands = (("hearts", "hearts", "spades", "spades", "royal"),) * 2

    def after_showing(card):
        game = settled(dealt(new_game("cards", 2), hands, "hearts"), Play(0, (card,)), Challenge(1))
        game = dealt(game, hands, "hearts")
        if game.opener == 1:
            game = game.apply(Play(1, ("royal",)))
        return hint(game.apply(Play(0, ("royal",))).view(1))

    assert after_showing("spades") < after_showing("hearts") - 0.05
