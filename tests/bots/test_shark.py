import pytest

from bluffhouse import Bid, Challenge, Deal, Pass, Play, Vote, load_bot, new_game
from bluffhouse.bots.arena import Match, play_match, standings
from bluffhouse.bots.shark import stakes
from bluffhouse.bots.shark.duel import solution, solved_moves
from bluffhouse.bots.shark.network import WEIGHTS
from bluffhouse.rules.rounds.cards import count_true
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


def test_a_strong_challenge_depends_on_who_can_afford_it():
    def strong(health, truth):
        game = with_health(new_game("sifter", 2), health)
        return stakes.best_challenge(
            after(dealt(game, DICE[:2]), Bid(0, 4, 4)).view(1), truth
        ).strong

    assert strong((3, 3), truth=0.3)
    assert not strong((3, 3), truth=0.7)
    # On its last health a bomb is fatal either way, but so is any strong challenge that fails.
    assert strong((2, 5), truth=0.45) != strong((5, 2), truth=0.45)


def test_its_vote_depends_on_everybodys_health():
    def bomb(health):
        return odds_of("shark", with_health(new_game("cards", 2), health), Vote(0, "bomb"))

    assert abs(bomb((1, 3)) - bomb((3, 1))) > 0.3


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_it_beats_players_who_hardly_ever_challenge(game):
    match = Match(game, ("shark", *["training.styles:Believer"] * 3), games=60)
    assert standings(match, list(play_match(match)))[0].games_won.low > 0.25


@pytest.mark.parametrize(
    ("game", "rival", "at_most"),
    [
        ("sifter", "novice", 0.09),
        ("sifter", "training.styles:Trusting", 0.12),
        ("cards", "novice", 0.15),
        ("cards", "training.styles:Trusting", 0.15),
        ("cards", "regular", 0.22),
    ],
)
def test_it_punishes_simple_play(game, rival, at_most):
    match = Match(game, ("shark", rival, rival, rival), games=100)
    assert standings(match, list(play_match(match)))[0].rounds_lost.share < at_most
