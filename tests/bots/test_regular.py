from bluffhouse import Bid, Challenge, Play, Vote, load_bot, new_game
from bluffhouse.rules.rounds.cards import count_true
from tests.bots.positions import after, dealt, odds_of, views, with_health

DICE = ((2, 3, 4, 5, 6),) * 4
CARDS = (
    ("hearts", "hearts", "spades", "spades", "spades"),
    ("hearts", "hearts", "royal", "royal", "royal"),
)


def test_it_believes_a_face_that_others_have_bid():
    def doubt(first, second):
        bids = Bid(0, 5, first), Bid(1, 6, second), Bid(2, 8, 4)
        return odds_of("regular", after(dealt(new_game("sifter"), DICE), *bids), Challenge)

    assert doubt(4, 4) < 0.5 < doubt(2, 3)


def test_it_challenges_a_sure_bluff_strongly():
    wild_bid = after(dealt(new_game("sifter"), DICE), Bid(0, 15, 6))
    assert odds_of("regular", wild_bid, Challenge(1, strong=True)) == 1


def test_it_doubts_a_player_who_has_claimed_more_true_cards_than_are_likely():
    game = after(dealt(new_game("cards", 2), CARDS, "hearts"), Play(0, ("hearts",)))
    assert odds_of("regular", game, Challenge) < 0.1
    for mine, theirs in (("hearts", "hearts"), ("hearts", "spades")):
        game = after(game, Play(1, (mine,)), Play(0, (theirs,)))
    assert odds_of("regular", game, Challenge) > 0.5


def test_it_sometimes_bluffs_with_a_true_card_in_hand():
    bluffs = [
        p
        for view in views("cards", 4, games=3)
        for move, p in load_bot("regular").weigh(view).items()
        if type(move) is Play
        and count_true(view.hand, view.suit)
        and not count_true(move.cards, view.suit)
    ]
    assert any(0.1 < p < 0.9 for p in bluffs)


def test_it_votes_bomb_when_ahead_and_balloon_when_behind():
    def bomb(health):
        return odds_of("regular", with_health(new_game("sifter"), health), Vote(0, "bomb"))

    assert bomb((3, 1, 2, 2)) > 0.8 > bomb((3, 3, 3, 3)) > 0.2 > bomb((1, 3, 3, 3))
