"""What holds for every built-in bot, and how bots are found."""

import pkgutil
import sys
from itertools import cycle, pairwise, product

import pytest

from bluffhouse import Bid, Deal, Refused, load_bot, new_game
from bluffhouse.bots import BUILT_IN, RIVALS
from bluffhouse.bots.arena import Match, play_match, standings
from bluffhouse.bots.roster import YARDSTICKS
from tests.bots.positions import after, assert_legal, views

SETUPS = [
    *product(["cards", "sifter"], [2, 3, 4], [{"health": health} for health in (1, 3, 5)]),
    *(
        ("liars-dice", players, {"dice": dice, "wild": wild})
        for players, dice, wild in product(range(2, 9), range(1, 6), [True, False])
    ),
]


def test_each_built_in_bot_is_listed_with_its_class():
    for name, path in BUILT_IN.items():
        assert type(load_bot(name)) is pkgutil.resolve_name(path)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_every_bot_weighs_only_legal_moves(setup):
    # The rivals share one way of choosing, so they take turns.
    for view, rival in zip(views(*setup, games=2 if setup[0] == "cards" else 1), cycle(RIVALS)):
        for name in (*YARDSTICKS, rival):
            assert_legal(name, view)


@pytest.mark.parametrize(("players", "dice"), [(2, 1), (2, 5), (8, 5)])
def test_every_bot_answers_on_each_rung_of_the_longest_round(players, dice):
    game = after(new_game("liars-dice", players, {"dice": dice}), Deal(((1,) * dice,) * players))
    for rival in cycle(RIVALS):
        view = game.view(game.to_move[0])
        for name in (*YARDSTICKS, rival):
            assert_legal(name, view)
        if type(view.legal[0]) is not Bid:
            break
        game = game.apply(view.legal[0])
    assert len(view.bids) == 6 * players * dice


@pytest.mark.parametrize("game", ["cards", "sifter"])
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(YARDSTICKS)))
def test_each_bot_beats_three_of_the_one_below(game, weaker, stronger):
    games = 120 if (game, stronger) == ("sifter", "shark") else 40
    match = Match(game, (stronger, *[weaker] * 3), games)
    assert standings(match, list(play_match(match)))[0].games_won.low > 0.25


def test_a_bot_is_found_in_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "homemade.py").write_text("class Mine:\n    def weigh(self, view): return 7\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    assert load_bot("homemade:Mine").weigh(None) == 7


@pytest.mark.parametrize(
    ("name", "cause"),
    [("whale", "try random, novice"), ("nowhere:Bot", "No module"), ("builtins:dict", "weigh")],
)
def test_a_bot_that_is_not_there_is_refused_with_the_cause(name, cause):
    with pytest.raises(Refused, match=cause):
        load_bot(name)
