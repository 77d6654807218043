from random import Random

import pytest
from msgspec.structs import replace

from bluffhouse import choose, load_bot
from bluffhouse.bots.coach import Choice, review
from bluffhouse.bots.coach.cards import CardGuess
from bluffhouse.bots.coach.chances import chance_after, chances
from bluffhouse.bots.coach.choices import WAIT, choice_of, weigh_choices
from bluffhouse.bots.coach.dice import DiceGuess
from bluffhouse.bots.coach.grounds import DiceCount
from bluffhouse.bots.coach.judge import Judge
from bluffhouse.bots.coach.words import percent, sentence
from bluffhouse.bots.endings import Ending
from bluffhouse.records import Record
from bluffhouse.rules import Bid, Call, Challenge, Deal, Pass, Play, Sip, Spin, Vote, new_game
from bluffhouse.rules.odds import claim_odds
from bluffhouse.rules.rounds.cards import DECK
from tests.bots.advisers import fixed_adviser  # noqa: F401
from tests.bots.positions import after, dealt, with_health

DICE = Deal(((2, 2, 3, 3, 4), (5, 5, 6, 6, 1)))
CARDS = Deal((("hearts",) * 2 + ("spades",) * 3, ("hearts",) * 3 + ("royal",) * 2), "hearts")


def one_round(game, *moves):
    return Record(game=game, players=2, moves=(Vote(0, "bomb"), Vote(1, "balloon"), *moves))


def played(mode, seed, players=4, options=None, most_moves=60):
    rng, game, moves = Random(seed), new_game(mode, players, options), []
    while not game.over and len(moves) < most_moves:
        if game.to_move:
            bot = load_bot(rng.choice(["random", "regular", "regular"]))
            moves.append(choose(bot, game.view(game.to_move[0]), rng))
        else:
            moves.append(game.draw(rng.randrange))
        game = game.apply(moves[-1])
    return Record(game=mode, players=players, options=options or {}, moves=tuple(moves))


def with_other_secrets(record, seat, rng):
    """The same round as `seat` saw it, with every other hand, play and vote drawn again."""
    votes, (deal, *turns) = record.moves[: record.players], record.moves[record.players :]
    sides = [vote.side for vote in votes if vote.seat != seat]
    rng.shuffle(sides)
    moves = [vote if vote.seat == seat else Vote(vote.seat, sides.pop()) for vote in votes]
    pool = list(DECK) if deal.suit else [rng.randint(1, 6) for _ in range(20)]
    for card in deal.hands[seat] if deal.suit else ():
        pool.remove(card)
    rng.shuffle(pool)
    hands = [[pool.pop() for _ in range(5)] if s != seat else deal.hands[s] for s in range(4)]
    moves.append(replace(deal, hands=tuple(map(tuple, hands))))
    for move in turns:
        if isinstance(move, Play) and move.seat != seat:
            move = Play(move.seat, tuple(hands[move.seat].pop() for _ in move.cards))
        moves.append(move)
    return replace(record, moves=tuple(moves))


@pytest.mark.parametrize("mode", ["sifter", "cards"])
@pytest.mark.parametrize("seed", range(2))
def test_a_judgement_does_not_depend_on_what_the_player_could_not_know(mode, seed):
    record = played(mode, seed, most_moves=60)
    spin = next(i for i, move in enumerate(record.moves) if isinstance(move, Spin))
    whole_game = review(replace(record, moves=record.moves[: spin + 8])).decisions
    for seat in range(4):
        other = with_other_secrets(replace(record, moves=record.moves[:spin]), seat, Random(seed))
        assert other.moves[4] != record.moves[4]
        mine = [each for each in whole_game if each.seat == seat and each.round == 1]
        assert mine == [each for each in review(other).decisions if each.seat == seat]


def test_the_real_adviser_faults_a_challenge_of_what_ones_own_hand_makes(monkeypatch):
    monkeypatch.undo()
    judged = review(one_round("sifter", DICE, Bid(0, 2, 6), Challenge(1))).decisions[-1].judgement
    assert (judged.is_mistake, judged.risk) == (True, 1)
    assert judged.grounds == DiceCount(2, 6, zhai=False, held=3, unseen=5, odds=1)


def test_a_lucky_mistake_is_still_a_mistake():
    sixes = Deal(((2, 2, 3, 3, 6), (6, 6, 6, 6, 1)))
    record = one_round("sifter", sixes, Bid(0, 6, 6), Challenge(1))
    assert record.replay().reveals[0].losers == (1,)
    judged = review(record).decisions[2].judgement
    assert judged.grade in ("mistake", "blunder")
    assert judged.remark == "overbid"
    assert judged.bid_odds == pytest.approx(1 / 243, abs=1e-4)


@pytest.mark.parametrize(
    ("game", "moves", "remark"),
    [
        ("sifter", (DICE, Bid(0, 2, 6), Challenge(1)), "rash_challenge"),
        ("sifter", (DICE, Bid(0, 8, 2), Bid(1, 8, 5)), "missed_challenge"),
        ("cards", (CARDS, Play(0, ("spades",) * 3), Play(1, ("royal", "royal"))), None),
    ],
)
def test_faults_plain_errors(game, moves, remark):
    judged = review(one_round(game, *moves)).decisions[-1].judgement
    assert judged.grade in ("mistake", "blunder")
    assert remark in (judged.remark, None)
    assert judged.risk > judged.better_risk


class Always:
    def __init__(self, odds):
        self.odds = odds

    def weigh(self, view):
        return self.odds


def judged_against(odds, game, choice):
    return Judge(game.view(game.to_move[0]), game.penalty, Always(odds)).judge(choice)


def test_a_move_is_faulted_only_if_the_figures_bear_the_adviser_out():
    game = one_round("sifter", DICE, Bid(0, 2, 6)).replay()
    judged = judged_against({Challenge(1): 1.0}, game, Choice("bid", 3, 6))
    assert (judged.grade, judged.cost) == ("good", 0)


def test_a_move_that_the_adviser_mixes_in_is_not_faulted():
    game = one_round("sifter", DICE, Bid(0, 2, 6)).replay()
    judged = judged_against({Bid(1, 3, 6): 0.8, Challenge(1): 0.2}, game, Choice("challenge"))
    assert (judged.grade, judged.remark) == ("best", "in_the_mix")


def test_a_sound_challenge_that_could_be_strong_is_at_worst_an_inaccuracy():
    game = one_round("sifter", DICE, Bid(0, 9, 2)).replay()
    judged = judged_against({Challenge(1, strong=True): 1.0}, game, Choice("challenge"))
    assert (judged.grade, judged.remark) == ("inaccuracy", "too_timid")


def test_a_pass_and_its_play_are_one_decision():
    opening, answer = Play(0, ("hearts",)), Play(1, ("hearts",))
    with_pass = review(one_round("cards", CARDS, opening, Pass(1), answer)).decisions
    without = review(one_round("cards", CARDS, opening, answer)).decisions
    assert [each.judgement for each in with_pass] == [each.judgement for each in without]
    view = one_round("cards", CARDS, opening).replay().view(1)
    assert sum(weigh_choices(load_bot("random"), view).values()) == pytest.approx(1)


def test_a_forced_challenge_is_not_a_decision():
    decisions = review(one_round("sifter", DICE, Bid(0, 10, 6), Challenge(1))).decisions
    assert [each.move for each in decisions] == [0, 1, 3]


def test_a_bid_is_a_sign_of_the_bidders_hand():
    view = one_round("sifter", DICE, Bid(0, 3, 4)).replay().view(1)
    assert DiceGuess(view).truth() > claim_odds(view) + 0.1


def test_lying_with_the_last_cards_of_two_players_surely_loses_strongly():
    moves = CARDS, Play(0, ("hearts",) * 2), Play(1, ("hearts",))
    guess = CardGuess(one_round("cards", *moves).replay().view(0))
    assert guess.play_out(Choice("play", 3, lies=3)) == {Ending((0,), strongly=(0,)): 1}


def test_a_claim_that_the_deck_cannot_bear_is_read_as_false():
    mine = ("hearts",) * 3 + ("big_joker", "small_joker")
    deal = Deal((("hearts",) * 3 + ("royal",) * 2, mine), "hearts")
    moves = deal, Play(0, ("hearts",) * 3), Play(1, ("hearts",)), Play(0, ("royal",))
    # Three true cards were left for the other player, who has now claimed four.
    assert CardGuess(one_round("cards", *moves).replay().view(1)).truth() < 0.5


def test_chances_go_by_health():
    def by_health(name, *health):
        return chances(with_health(new_game(name, len(health)), health)).tolist()

    assert by_health("sifter", *[5] * 8) == pytest.approx([1 / 8] * 8)
    assert by_health("sifter", 0, 2, 0) == pytest.approx([0, 1, 0])
    # Seat 1 must hit seat 0 for 2 at once (a fifth of hits), or twice running.
    assert by_health("sifter", 2, 1)[1] == pytest.approx(0.5 * (0.2 + 0.8 * 0.5))
    assert by_health("dudo", 3, 1)[1] == pytest.approx(1 / 8)


def test_chances_go_by_the_cups_left():
    game = new_game("sifter", 2, {"roulette": True})
    for _ in range(5):
        game = after(game, DICE, Bid(0, 9, 2), Challenge(1), Sip(out=False))
    # Seat 1 must lose every round until it finds its draught, which is in any of six cups.
    assert chances(game)[0] == pytest.approx(sum(0.5**sips for sips in range(1, 7)) / 6)


def test_chances_go_by_the_rounds_left():
    game, seen = new_game("liars-dice", 2, {"rounds": 5}), []
    for _ in range(3):
        game = after(game, DICE, Bid(0, 9, 2), Challenge(1))
        seen.append(chances(game)[0])
    # Of the rounds left it must win three in four, then all three, and then it cannot catch up.
    assert seen[:2] == pytest.approx([5 / 16, 1 / 8], abs=0.03)
    assert seen[2] == 0


def test_an_ending_is_worth_what_it_does_to_every_seat():
    penalty = with_health(new_game("dudo", 3), (1, 1, 1)).penalty
    endings = Ending(()), Ending((1,)), Ending((1, 2)), Ending((), rewarded=0)
    worths = [chance_after(penalty, ending, 0) for ending in endings]
    assert worths == pytest.approx([1 / 3, 1 / 2, 1, 1 / 3 * 1 / 3 + 2 / 3 * 3 / 4])


def last_judgement(name, options, *moves):
    record = Record(game=name, players=len(moves[0].hands), options=options, moves=moves)
    return review(record).decisions[-1].judgement


def test_a_call_is_graded_by_its_odds_and_not_by_its_luck():
    options, deal = {"spot_on": True, "dice": 1, "wild": False}, Deal(((2,), (6,), (3,)))
    sound = last_judgement("liars-dice", options, deal, Bid(0, 1, 6), Call(1, "spot_on"))
    assert (sound.choice, sound.grade) == (Choice("call", kind="spot_on"), "best")
    deal = Deal(((2, 3, 3, 4, 5), (6, 3, 4, 5, 5), (3, 3, 4, 4, 5)))
    lucky = last_judgement("liars-dice", {"spot_on": True}, deal, Bid(0, 1, 2), Call(1, "spot_on"))
    assert (lucky.grade, lucky.remark) == ("blunder", "rash_challenge")
    assert sentence(lucky, "shark").startswith("That call loses about 9")


def test_a_calza_out_of_turn_is_compared_with_waiting():
    deal = Deal(((2, 3, 4, 5, 6),) * 3)
    judged = last_judgement("dudo", {"calza": True}, deal, Bid(0, 1, 2), Call(2, "calza"))
    assert (judged.grade, judged.better) == ("blunder", WAIT)
    assert judged.risk > 0.9 > judged.better_risk


def test_a_zhai_bid_is_judged_without_ones():
    deal = Deal(((1, 1, 1, 1, 2), (5, 5, 6, 6, 1)))
    wild, zhai = (
        last_judgement("liars-dice", {"zhai": True}, deal, Bid(0, 5, 2, zhai))
        for zhai in (False, True)
    )
    assert (wild.bid_odds, wild.risk < 0.5) == (1, True)
    assert (zhai.choice.zhai, zhai.remark, zhai.risk > 0.5) == (True, "overbid", True)


def test_the_devil_is_a_choice_of_its_own_that_may_cost_everybody_else():
    hands = ("devil", *["hearts"] * 4), ("royal",) * 5, ("spades",) * 5
    view = dealt(new_game("cards", 3, {"devil": True, "roulette": True}), hands, "hearts").view(0)
    devil, heart = (choice_of(Play(0, (card,)), view) for card in ("devil", "hearts"))
    assert CardGuess(view).play_out(devil)[Ending((1, 2))] > 0.05
    assert Ending((1, 2)) not in CardGuess(view).play_out(heart)


@pytest.mark.parametrize(
    ("mode", "players", "options"),
    [
        ("cards", 4, {"health": 1}),
        ("cards", 3, {"health": 2}),
        ("sifter", 4, {"health": 2}),
        ("liars-dice", 8, {"wild": False}),
        ("liars-dice", 2, {"dice": 1}),
    ],
)
def test_reviews_any_game_the_same_way_twice(mode, players, options):
    record = played(mode, 1, players, options)
    reviewed, end = review(record), record.replay()
    assert reviewed == review(record)
    costs = [reviewed.decisions[index].judgement.cost for index in reviewed.mistakes]
    assert costs
    assert costs == sorted(costs, reverse=True)
    assert len(reviewed.chances) == (end.rounds + 1 if end.health else 0)
    assert all(sum(row) == pytest.approx(1, abs=1e-3) for row in reviewed.chances)
    assert all("{" not in sentence(each.judgement, "shark") for each in reviewed.decisions)


def test_a_doubt_is_never_rounded_into_a_certainty():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]
