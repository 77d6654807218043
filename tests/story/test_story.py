from bluffhouse.records import Record
from bluffhouse.rules import Bid, Challenge, Deal, Pass, Play, Slices, Spin, Vote
from bluffhouse.story.steps import OpenHand, StoryRound, story

VOTES = Vote(1, "bomb"), Vote(0, "balloon")


def test_tells_a_round_of_dice():
    deal = Deal(((1, 4, 4, 2, 6), (3, 3, 5, 1, 2)))
    moves = *VOTES, deal, Bid(0, 4, 4), Challenge(1, strong=True), Spin("bomb")
    told = story(Record(game="sifter", players=2, options={"health": 2}, moves=moves))
    dealt, bid, challenge, spin = told.steps
    assert told.rounds == (
        StoryRound(None, ("balloon", "bomb"), Slices(3, 3), (None, None), (True, True)),
    )
    assert not any(dealt.hands[0].counted)
    assert [sum(hand.counted) for hand in bid.hands] == [3, 1]
    assert (bid.claim.found, bid.claim.bluff, bid.losers) == (4, False, ())
    assert (challenge.losers, challenge.health, challenge.damage) == ((1,), (2, 2), 0)
    assert (spin.hands, spin.health, spin.damage, told.winner) == (bid.hands, (2, 0), 2, 0)


def test_tells_a_round_of_cards():
    deal = Deal((("hearts",) + ("spades",) * 4, ("big_joker",) + ("royal",) * 4), "hearts")
    moves = *VOTES, deal, Play(0, ("hearts",)), Pass(1), Play(1, ("big_joker", "royal"))
    told = story(Record(game="cards", players=2, moves=moves, abandoned=True))
    assert [step.index for step in told.steps] == [2, 3, 5]
    last = told.steps[-1]
    assert last.claim.cards == OpenHand(("big_joker", "royal"), (True, False), 1)
    assert last.claim.bluff
    assert [len(hand.pieces) for hand in last.hands] == [4, 3]
    assert told.winner is None


def test_strict_ones_do_not_count_and_rounds_follow_without_a_spin():
    deal = Deal(((1,), (4,)))
    moves = deal, Bid(0, 2, 4), Challenge(1), deal
    options = {"dice": 1, "wild": False}
    told = story(Record(game="liars-dice", players=2, options=options, moves=moves))
    assert [hand.counted for hand in told.steps[2].hands] == [(False,), (True,)]
    assert [step.round for step in told.steps] == [1, 1, 1, 2]
    assert told.full_health is None
