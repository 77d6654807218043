"""The bots under particular house rules."""

import pytest

from bluffhouse import Bid, Call, Challenge, Play, load_bot, new_game
from bluffhouse.bots.arena import Match, play_match, standings
from bluffhouse.bots.endings import risk_of_call
from bluffhouse.bots.regular import cards
from bluffhouse.rules.odds import bid_odds
from bluffhouse.table.named_games import NAMED_GAMES
from tests.bots.positions import after, dealt, odds_of, with_health

SIMPLE = pytest.mark.parametrize("bot", ["novice", "regular"])


def facing_its_own_sixes(game, hands):
    """Seat 1 holds all that the bid claims, and there is little more that could count."""
    return after(dealt(game, hands), Bid(0, len(hands[1]), 6))


@SIMPLE
def test_spot_on_is_called_when_the_bid_is_likely_exact_and_not_otherwise(bot):
    game = new_game("liars-dice", 3, {"spot_on": True, "dice": 1, "wild": False})
    assert odds_of(bot, facing_its_own_sixes(game, ((2,), (6,), (3,))), Call) > 0.9
    game = dealt(new_game("sifter", 4, {"spot_on": True}), ((2, 3, 4, 5, 6),) * 4)
    for count in (2, 12):
        assert odds_of(bot, after(game, Bid(0, count, 4)), Call) == 0


def test_a_call_is_worth_what_it_does_to_everybody():
    def risk(game, kind, hands):
        view = facing_its_own_sixes(game, hands).view(1)
        return risk_of_call(view, Call(1, kind), lambda bid: bid_odds(view, bid))

    # Exact if neither other die is a six or a one. Then both rivals lose; or nobody; or nobody,
    # and a die comes back, which is as good as both rivals losing one.
    exact, hands = (2 / 3) ** 2, ((2,), (6,), (3,))
    spot_on = new_game("liars-dice", 3, {"spot_on": True, "dice": 1})
    assert risk(spot_on, "spot_on", hands) == pytest.approx(1 - exact - exact / 3)
    calza = new_game("dudo", 3, {"calza": True, "dice": 1})
    assert risk(calza, "calza", hands) == pytest.approx(1 - exact + exact / 3)
    hurt = with_health(new_game("dudo", 3, {"calza": True}), (1, 1, 1))
    assert risk(hurt, "calza", hands) == pytest.approx(1 - exact - exact / 3)


@SIMPLE
def test_ones_do_not_count_toward_a_zhai_bid(bot):
    game = dealt(new_game("liars-dice", 2, {"zhai": True}), ((2, 3, 4, 5, 5), (1, 1, 1, 6, 6)))
    assert odds_of(bot, after(game, Bid(0, 4, 4)), Challenge) < 0.1
    assert odds_of(bot, after(game, Bid(0, 5, 4, zhai=True)), Challenge) > 0.9


@SIMPLE
def test_a_straight_backs_no_bid(bot):
    def doubt(combos):
        game = new_game("liars-dice", 2, {"combos": combos})
        return odds_of(bot, after(dealt(game, ((1, 2, 3, 4, 6),) * 2), Bid(0, 4, 2)), Challenge)

    assert doubt(False) < 0.5 < doubt(True)


@SIMPLE
def test_at_a_big_table_of_dudo_a_hand_of_ones_goes_over_to_ones(bot):
    game = dealt(new_game("dudo", 8), ((2, 3, 4, 5, 6), (1, 1, 1, 2, 3), *[(2, 3, 4, 5, 6)] * 6))
    weighed = load_bot(bot).weigh(after(game, Bid(0, 14, 6)).view(1))
    assert sum(p for move, p in weighed.items() if getattr(move, "face", 0) == 1) > 0.5


def test_the_regular_tells_the_devil_from_other_true_cards():
    hands = ("devil", "hearts", "hearts", "royal", "royal"), ("spades",) * 5
    game = dealt(
        new_game("cards", 3, {"devil": True}), (*hands, ("royal",) * 4 + ("hearts",)), "hearts"
    )
    assert odds_of("regular", game, Play(0, ("devil",))) > 0.5


def test_a_double_deck_leaves_more_true_cards_for_the_others():
    def doubt(players):
        true = ("hearts",) * 3 + ("big_joker", "small_joker")
        rest = ("spades",) * 5, ("royal",) * 4 + ("spades",), ("spades",) * 5
        hands = (("hearts",) * 3 + ("royal",) * 2, true, *rest)[:players]
        game = after(dealt(new_game("cards", players), hands, "hearts"), Play(0, ("hearts",) * 2))
        return cards._bluff_odds(game.view(1), accused=0)

    assert doubt(5) < 0.5 < doubt(4)


def test_the_regular_bids_to_be_challenged_when_closing_time_is_near():
    def opening(**options):
        view = dealt(new_game("sifter", 8, options), ((4, 4, 4, 5, 6),) * 8).view(0)
        return sum(bid.count * p for bid, p in load_bot("regular").weigh(view).items())

    assert opening() == opening(rounds=99, health=1) < opening(rounds=5) - 1


@pytest.mark.parametrize(
    ("bot", "rival", "players"), [("novice", "random", 8), ("regular", "novice", 4)]
)
@pytest.mark.parametrize("name", NAMED_GAMES)
def test_each_simple_bot_beats_a_table_of_the_one_below(name, bot, rival, players):
    settings = NAMED_GAMES[name].settings(players)
    match = Match(settings.game, (bot, *[rival] * (players - 1)), 16, options=settings.options)
    assert standings(match, list(play_match(match)))[0].games_won.share > 1 / players
