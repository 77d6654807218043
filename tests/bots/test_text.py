import json
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bluffhouse import (
    Bid,
    Call,
    Challenge,
    Deal,
    Pass,
    Play,
    Refused,
    Vote,
    describe,
    new_game,
    parse_move,
)
from bluffhouse.bots.text.spelling import move_text
from bluffhouse.records import without_seat
from bluffhouse.records.telling import move_words
from bluffhouse.rules.games import GAMES, house_rules_of
from bluffhouse.rules.rounds.dice import CallRule
from bluffhouse.rules.rulebook import HouseRule
from tests.bots.positions import after, dealt
from tests.rules.made_up import made_up_rules

HANDS = ((2, 2, 3, 5, 6), (1, 3, 4, 4, 6), (1, 1, 2, 5, 5))
CARDS = (("royal",) * 5, ("hearts", "hearts", "spades", "big_joker", "small_joker"))
VOTE = new_game("sifter", 2).view(1)
DICE = after(dealt(new_game("sifter", 3), HANDS), Bid(0, 2, 5)).view(1)
BAR_GAME = new_game("liars-dice", 3, {"zhai": True, "spot_on": True, "combos": True})
BAR = after(dealt(BAR_GAME, HANDS), Bid(0, 5, 3)).view(1)
PLAY = after(dealt(new_game("cards", 2), CARDS, "hearts"), Play(0, ("royal",))).view(1)

UNDERSTOOD = [
    (DICE, Bid(1, 3, 4), [
        "three 4s", "I bid 3 fours.", "3 4's", "3x4", "3 × 4", "3*4", "THREE FOURS!", "bid 3 4",
        "Bid(3, 4)", "**Bid: 3 fours**", "`bid 3 fours`", "I’ll raise to three fours", "３ ４s",
        "3 ⚃", "🎲 three fours 🎲", "I bid three dice showing 4", "My bid is 3 fours.",
        "Action: bid\nCount: 3\nFace: 4", "{'action': 'bid', 'count': 3, 'face': 4}",
        "I bid 3 fours to put pressure on him.", "I will raise. Move: bid 3 fours",
        "Let me think.\n1. **Challenge**: risky.\n2. **Bid 3 sixes**: safe.\nI'd bid 3 fours.",
        "- bid 3 fours", "Let's go with three fours", "I bid 3 fours (I hold two of them).",
        "I hold two fours, one six. So I bid three fours because ones are wild.",
        "Since I have two fours, I bid 3 fours.", "I won't challenge. I bid 3 fours.",
        "If I challenge, I may lose. I could bid 3 sixes.\n\n**Move:** bid 3 fours",
        "Options:\n- challenge\n- bid 3 sixes\n- bid 3 fours\nI'll bid 3 fours.",
        "<think>I challenge. Move: challenge</think>\nbid 3 fours",
        "I challenge... hm.</think>3 fours", "<answer>bid 3 fours</answer>",
        r"The answer is clear. $\boxed{\text{bid 3 fours}}$", "## Move\nbid 3 fours",
        "Move: challenge\nWait, no.\nFinal answer: bid 3 fours", "Move: Bid: 3 fours",
        "Move: bid 3 fours\nReason: a challenge of 2 fives would fail.",
        '{"do": "bid", "count": 3, "face": 4}', '{"move": "bid 3 fours"}',
        'Sure!\n```json\n{"reasoning": "I challenge? No.", "action": "bid",\n'
        '"bid": {"face": 4, "quantity": 3}}\n```', '{"bid": [3, 4], "challenge": false}',
    ]),
    (DICE, Bid(1, 3, 1), ["three aces", "bid 3 ones wild"]),
    (DICE, Challenge(1), [
        "Liar!", "challenge", "I call your bluff.", "I doubt it", "You're lying!", "Dudo!", "call",
        "That's a lie!", "I call BS", "Liar, liar!", "I could bid 3 fours, but I'll challenge.",
        "Two fives? Liar!", "No way, liar!", "I challenge Player 1's bid of 2 fives.",
        "I challenge because my hand is strong.", "Normal challenge", '{"challenge": true}',
        '{"do": "challenge", "strong": false}', "My hand:\n1, 3, 4\ntwo fours\nChallenge.",
    ]),
    (DICE, Challenge(1, True), [
        "Strong challenge!", "I strongly challenge", "challenge (strong)", "challenge, strongly",
    ]),
    (BAR, Bid(1, 6, 2, True), ["6 twos zhai", "six 2s (zhai)", "bid 6 zhai twos"]),
    (BAR, Bid(1, 6, 2), ["6 twos", "six twos, wild"]),
    (BAR, Bid(1, 6, 1, True), ["6 ones"]),
    (BAR, Call(1, "spot_on"), ["Spot on!", "I call spot-on.", "call spot_on"]),
    (PLAY, Play(1, ("hearts", "hearts")), [
        "play 2 hearts", "Hearts, Hearts", "I play my two Hearts face down.", "play hearts x2",
        "No challenge. I play hearts and hearts.", "pass and play 2 hearts",
    ]),
    (PLAY, Play(1, ("big_joker", "spades")), ["I play a spade and the Big Joker as hearts"]),
    (PLAY, Play(1, ("big_joker", "small_joker")), ["two jokers"]),
    (PLAY, Pass(1), ["pass", "No challenge.", "I don't challenge", "I let it stand"]),
    (VOTE, Vote(1, "bomb"), ["Bomb 💣", "I vote for the bomb.", "Vote: **Bomb**"]),
]  # fmt: skip
REFUSED = [
    (DICE, "does not state", [
        "", "🤔", "34", "3.5 fours", "-3 fours", "3-4 fours", "bid 3 sevens", "three",
        "Should I challenge?", "I bid 3 fours or challenge", "If he is lying, I challenge.",
        "I will not bid 3 fours.", "I don't think I'll challenge.", "Player 1 bids 3 fours.",
        "Three fours is too many.", "I hold two fours, three sixes", "Last round, I bid 3 fours.",
        "<think>I bid 3 fours.", '{"count": 3}', '{"count": 3, "count": 4, "face": 4}',
        '{"count": 3.5, "face": 4}', '{"do": "challenge", "count": 3, "face": 4}',
        '{"a":' * 3000, "3" * 5000 + " fours", "I bid 3 fours next turn.",
        "1. Challenge: too risky.", "I bluff", "I'm lying", "I'm a liar", "Challenge is risky.",
    ]),
    (DICE, "could mean", [
        "3 fours, 3 fives", "I bid 3 fours. I challenge.", "I bid 3 fours and challenge",
        "Move: bid 3 fours\nMove: challenge", "Move: bid 3 fours\nActually, I challenge.",
        "I bid 3 fours. No, wait, 4 fours.", "I bid 3 fours, I mean 3 fives",
        "I doubt it. Still, 3 fours.",
    ]),
    (DICE, "one clear move", [
        "I challenge. Actually, no.", "I challenge. Or maybe 3 fours.", "I challenge.\nMove: bid 3",
        "I challenge, and make it strong", "I bid 3 fours, just kidding",
        "I doubt it. But I'll raise anyway.", "**Challenge**\nThat is foolish. Raising is best.",
    ]),
    (DICE, "not a legal move", ["2 fours", "16 fours", "0 sixes", "pass", "3 fours zhai", "calza"]),
    (BAR, "could mean", ["I call"]),
    (BAR, "not a legal move", ["5 twos", "6 ones wild", "strong challenge"]),
    (PLAY, "could mean", ["play a joker", "pass, challenge"]),
    (PLAY, "not a legal move", ["3 hearts", "play royal", "2 hearts and 2 jokers", "999 jokers"]),
    (PLAY, "does not state", ["play 2 cards"]),
    (VOTE, "does not state", ["balloon or bomb", "not bomb"]),
]  # fmt: skip


def reading(text, view):
    try:
        return parse_move(text, view)
    except Refused as refusal:
        return refusal.message


@pytest.mark.parametrize(("view", "move", "texts"), UNDERSTOOD)
def test_moves_are_read_as_people_and_models_write_them(view, move, texts):
    assert {text: got for text in texts if (got := reading(text, view)) != move} == {}


@pytest.mark.parametrize(("view", "reason", "texts"), REFUSED)
def test_nothing_is_guessed(view, reason, texts):
    assert {it[:60]: got for it in texts if reason not in str(got := reading(it, view))} == {}


def test_only_the_end_of_a_long_reply_is_read():
    assert parse_move("I challenge. " + "Dice are fun. " * 2000 + "3 4s", DICE) == Bid(1, 3, 4)


def games_along(name, options, players):
    rng, game = Random(f"{name}{options}"), new_game(name, players, options)
    while not game.over:
        yield game
        moves = game.legal_moves()
        game = game.apply(rng.choice(moves[-9:]) if moves else game.draw(rng.randrange))
    yield game


def every_setup():
    for name in GAMES:
        yield name, {"rounds": 2}
        for rule in house_rules_of(name).values():
            yield name, {rule.name: not rule.default if type(rule.default) is bool else 1}


def test_every_position_is_described_and_every_legal_move_is_read_back():
    seen = set()
    with made_up_rules():
        for name, options in every_setup():
            for game in islice(games_along(name, options, 3), 24):
                assert "Your legal" not in describe(game.view(None))
                view = game.view(game.to_move[0] if game.to_move else 0)
                _, _, listed = describe(view).partition("Your legal moves:\n")
                moves = {parse_move(line, view) for line in listed.splitlines()}
                assert moves >= {move for move in view.legal if type(move) is not Bid}
                for move in set(view.legal) - seen:
                    seen.add(move)
                    for text in move_text(move), move_words(move), json.dumps(without_seat(move)):
                        assert parse_move(text, view) == move
    assert {getattr(move, "kind", "") for move in seen} == {"", "calza", "spot_on", "heckle"}
    assert any(getattr(move, "cards", ()) == ("devil",) for move in seen)


def test_the_highest_bids_are_read_in_words():
    view = dealt(new_game("liars-dice", 8), HANDS[:1] * 8).view(0)
    assert parse_move("thirty-nine sixes", view) == Bid(0, 39, 6)
    assert parse_move("twenty one ones", view) == Bid(0, 21, 1)


def test_a_seat_with_no_move_is_told_so():
    with pytest.raises(Refused, match="no move to make"):
        parse_move("challenge", replace(DICE, legal=()))


@pytest.mark.parametrize(
    ("game", "option", "sentence"),
    [
        ("sifter", {"wild": False}, "Ones are not wild"),
        ("sifter", {"zhai": True}, "except toward a bid marked 'zhai'"),
        ("sifter", {"zhai": True}, "of 7 fours would be: 8 twos, 5 twos zhai"),
        ("sifter", {"combos": True}, "5 different faces adds nothing"),
        ("sifter", {"combos": True}, "just one face, of which 5 dice count, adds 7"),
        ("sifter", {"combos": True}, "2 different faces, of which 5 dice count, adds 6"),
        ("sifter", {"spot_on": True}, "exactly the bid, every other player loses"),
        ("sifter", {"roulette": True}, "cups left 6"),
        ("liars-dice", {"rounds": 7}, "after round 7 at the latest. Then the fewest rounds lost"),
        ("dudo", {"calza": True}, "exactly the bid, nobody loses and you regain 1"),
        ("cards", {"devil": True}, "Devil is challenged, every player loses but whoever made"),
        ("cards", {"devil": True}, "Devil must be played alone"),
    ],
)
def test_a_house_rule_is_explained_only_where_it_is_in_force(game, option, sentence):
    assert sentence in describe(new_game(game, 4, option).view(0))
    assert sentence not in describe(new_game(game, 4).view(0))


def test_the_rules_are_those_of_the_round():
    game = dealt(new_game("dudo", 3, {"dice": 2, "calza": True}), ((2, 2),) * 3)
    game = after(game, Bid(0, 1, 6), Challenge(1), Deal(((2,), (3, 3), (4, 4))))
    text = describe(game.view(0))
    assert all(it in text for it in ("palifico round", "not wild", "would be: 8 fours."))
    assert "call calza" not in text
    assert "Round 1: Player 1 bids 1 six; Player 2 challenges." in text
    assert "Round 1" not in describe(game.view(0), history=0)
    assert "12 Hearts" in describe(new_game("cards", 5).view(0))


def test_a_rule_that_nobody_has_heard_of_is_explained():
    def blame(call, truth, playing):
        return [truth.claim.seat if truth.claimed - truth.found >= 3 else call.seat]

    def amend(book, _):
        return book.with_call(CallRule("far_out", blame))

    with made_up_rules(HouseRule(name="far_out", games=("sifter",), amend=amend)):
        text = describe(new_game("sifter", 2, {"far_out": True}).view(0))
    assert "'call far out'" in text
    assert "at most the bid -3, whoever made the claim loses" in text
    assert "at least the bid -2, you lose" in text
