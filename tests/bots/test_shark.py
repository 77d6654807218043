import pytest

from bluffhouse import Bid, Challenge, Deal, Pass, Play, load_bot, new_game
from bluffhouse.bots.arena import Match, play_match, standings
from bluffhouse.bots.shark.duel import solution, solved_moves
from bluffhouse.bots.shark.network import WEIGHTS
from bluffhouse.rules import Call
from bluffhouse.rules.rounds.cards import count_true
from bluffhouse.table.named_games import NAMED_GAMES
from tests.bots.positions import after, dealt, odds_of, settled, views, with_health

DICE = ((2, 3, 4, 5, 6),) * 4
CARDS = (
    ("hearts", "hearts", "spades", "spades", "spades"),
    ("hearts", "hearts", "royal", "royal", "royal"),
    ("hearts", "hearts", "spades", "spades", "spades"),
    ("big_joker", "small_joker", "royal", "royal", "royal"),
)


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 3_000_000


@pytest.mark.parametrize("wild", [True, False])
def test_with_two_players_and_one_die_it_plays_the_solution(wild):
    game = after(new_game("liars-dice", 2, {"dice": 1, "wild": wild}), Deal(((3,), (5,))))
    for view in (game.view(0), game.apply(Bid(0, 1, 4)).view(1)):
        assert load_bot("shark").weigh(view) == solved_moves(view)
    assert solution(wild).exploitability < 1e-5
    assert solution(wild).value == pytest.approx(-7 / 327 if wild else -1 / 9, abs=2e-5)


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_it_mixes_its_moves_the_same_way_each_time(game):
    turns = [view for view in views(game, 4, games=2) if view.phase == "turn"]
    weighed = [load_bot("shark").weigh(view) for view in turns]
    assert weighed == [load_bot("shark").weigh(view) for view in turns]
    assert sum(max(odds.values()) < 0.9 for odds in weighed) > len(turns) / 5


def test_it_calls_an_impossible_bid_and_never_one_that_its_own_hand_proves():
    game = dealt(new_game("sifter"), ((2, 2, 2, 2, 2), (1, 1, 6, 6, 6), *DICE[:2]))
    assert odds_of("shark", after(game, Bid(0, 19, 2)), Challenge(1, strong=True)) == 1
    assert odds_of("shark", after(game, Bid(0, 5, 6)), Challenge) == 0


def test_after_a_pass_it_plays():
    game = after(dealt(new_game("cards"), CARDS, "hearts"), Play(0, ("spades",) * 3), Pass(1))
    assert odds_of("shark", game, Play) == pytest.approx(1)


def test_it_stops_bluffing_at_a_player_who_always_challenges():
    def bluffing(game):
        view = dealt(game, CARDS, "hearts").view(0)
        weighed = load_bot("shark").weigh(view).items()
        return sum(p for play, p in weighed if count_true(play.cards, "hearts") < len(play.cards))

    game = fresh = new_game("cards")
    for _ in range(6):
        game = settled(dealt(game, CARDS, "hearts"), Play(0, ("spades",)), Challenge(1))
    assert bluffing(fresh) > 0.15
    assert bluffing(game) < 0.03


def test_a_strong_challenge_depends_on_who_has_more_to_lose():
    def strongly(health):
        game = with_health(new_game("sifter", 2), health)
        game = after(dealt(game, DICE[:2]), Bid(0, 5, 4))
        return odds_of("shark", game, Challenge(1, strong=True)) / odds_of("shark", game, Challenge)

    # On its last health a bomb is fatal anyway, and against the last health a bomb is enough.
    assert strongly((3, 1)) > strongly((1, 3)) + 0.3


@pytest.mark.parametrize("face", [2, 4, 6])
def test_a_jump_to_five_of_a_face_does_not_bait_it_into_six(face):
    hand = (face, face, *[3, 5, 5])
    game = after(dealt(new_game("sifter", 2), (DICE[0], hand)), Bid(0, 5, face))
    assert odds_of("shark", game, Challenge) > 0.7


def test_it_counts_the_dice_of_uneven_hands():
    def doubt(health):
        hands = [(2, 3, 3, 5, 6)[:size] for size in health]
        game = dealt(with_health(new_game("dudo", 3), health), tuple(hands))
        return odds_of("shark", after(game, Bid(0, 3, 4)), Challenge)

    assert doubt((1, 2, 2)) > 0.9
    assert doubt((5, 2, 5)) < 0.3


def test_it_calls_a_bid_exact_when_that_is_likely_and_costs_everybody_else():
    game = dealt(new_game("liars-dice", 2, {"dice": 2, "spot_on": True}), ((2, 3), (5, 5)))
    assert odds_of("shark", after(game, Bid(0, 3, 5)), Call) > 0.3


@pytest.mark.parametrize("name", NAMED_GAMES)
def test_it_beats_novices_in_every_named_game(name):
    settings = NAMED_GAMES[name].settings(4)
    match = Match(settings.game, ("shark", *["novice"] * 3), 16, options=settings.options)
    assert standings(match, list(play_match(match)))[0].games_won.low > 0.25


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_rules_of_thumb_do_not_farm_it(game):
    match = Match(game, ("training.styles:Farmer", "shark"), 60)
    assert standings(match, list(play_match(match)))[0].games_won.share < 0.5
