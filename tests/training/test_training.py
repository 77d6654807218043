import numpy as np
import pytest
from click.testing import CliRunner

from bluffhouse import load_bot
from bluffhouse.bots.arena import Match, play_game, play_match, standings
from bluffhouse.bots.shark import Shark
from bluffhouse.bots.shark.network import WEIGHTS
from bluffhouse.table.named_games import NAMED_GAMES
from training.__main__ import main
from training.exploit import exploit
from training.league import COURSES
from training.measure import PAIRINGS, STYLES
from training.players import Simple


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def layers(folder):
    networks = Shark(folder).networks
    return {name: [layer.tobytes() for layer in each.layers] for name, each in networks.items()}


def test_the_seed_decides_the_weights_made_together_or_one_by_one(tmp_path):
    together, apart, other = (tmp_path / name for name in "abc")
    run("weights", "--steps", 2, "--out", together)
    for name in COURSES:
        run("weights", "--steps", 2, "--out", apart, "--only", name)
    run("weights", "--steps", 2, "--out", other, "--only", "cards", "--seed", 1)
    assert layers(together) == layers(apart)
    assert layers(other)["cards"] != layers(together)["cards"]
    assert {path.name for path in together.iterdir()} == {path.name for path in WEIGHTS.iterdir()}
    for name, shipped in layers(WEIGHTS).items():
        assert list(map(len, layers(together)[name])) == list(map(len, shipped))


def test_a_network_that_starts_from_another_says_when_that_is_missing(tmp_path):
    result = run("weights", "--only", "liars-dice", "--out", tmp_path)
    assert result.exit_code != 0
    assert "sifter.npz" in result.output


def test_the_learner_command_reports_on_real_games(tmp_path):
    result = run("learner", "sifter", "shark", "--seconds", 0.2, "--games", 2, "--out", tmp_path)
    assert "of four-player rounds" in result.output
    assert set(layers(tmp_path)) == {"sifter"}


def test_the_figures_have_a_row_for_each_pairing():
    rows = run("figures", "cards", "--scale", 0).output.splitlines()
    assert [row.count("% to ") for row in rows] == [2] * len(PAIRINGS)


def test_each_named_game_is_measured_at_two_sizes():
    rows = run("named", "novice", "random", "--games", 1).output.splitlines()
    assert [row.count("% to ") for row in rows] == [1] * 2 * len(NAMED_GAMES)


def test_the_learner_learns_to_beat_novices_by_the_real_rules(tmp_path):
    def share_lost(steps):
        tables = COURSES["cards"].lay_tables(256, np.random.default_rng(0))
        exploit(tables, Simple(), np.arange(steps) / 60).save(tmp_path / "cards.npz")
        match = Match("cards", ("learner", "novice", "novice", "novice"), 12)
        bots = [Shark(tmp_path), *[load_bot("novice")] * 3]
        outcomes = [play_game(match, bots, number) for number in range(match.games)]
        return standings(match, outcomes)[0].rounds_lost.share

    assert share_lost(60) < 0.1 < 0.2 < share_lost(0)


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_over_all_the_unfamiliar_styles_the_shark_loses_less_than_its_share(game):
    matches = [Match(game, ("shark", *[f"training.styles:{each}"] * 3), 10) for each in STYLES]
    outcomes = [outcome for match in matches for outcome in play_match(match)]
    assert standings(matches[0], outcomes)[0].rounds_lost.high < 0.25
