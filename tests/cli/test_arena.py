import os
import signal
import subprocess
from contextlib import suppress

import pytest

from bluffhouse import Record
from tests.samples import COMMAND, bluffhouse, json_lines
from tests.serving import PATIENCE


def test_json_is_the_same_on_any_number_of_cores():
    flags = "arena", "regular", "bluffhouse.bots.simple:RandomBot", "--games", 20, "--json"
    alone, shared = bluffhouse(*flags, "--jobs", 1), bluffhouse(*flags, "--jobs", 2)
    assert (shared.returncode, shared.stdout, shared.stderr) == (0, alone.stdout, "")
    (result,) = json_lines(shared)
    regular, random = result["bots"]
    assert (result["game"], result["options"], regular["bot"]) == (
        "sifter",
        {"health": 3},
        "regular",
    )
    assert regular["games_won"]["count"] + random["games_won"]["count"] == 20
    assert regular["rounds_lost"]["high"] < 0.5 < random["rounds_lost"]["low"]


def test_liars_dice_has_rounds_but_no_winner():
    flags = "--game", "liars-dice", "--dice", 2, "--strict", "--rounds", 5, "--games", 3
    (result,) = json_lines(bluffhouse("arena", "novice", "random", *flags, "--jobs", 1, "--json"))
    assert result["options"] == {"wild": False, "dice": 2}
    assert [(bot["games_won"], bot["rounds_lost"]["of"]) for bot in result["bots"]] == [
        (None, 15)
    ] * 2


def test_the_records_are_the_games_that_were_counted(tmp_path):
    bots, file = ["random", "bluffhouse.bots.simple:Novice", *["novice"] * 6], tmp_path / "games"
    flags = "--game", "dudo", "--option", "calza=true", "--dice", 2, "--games", 8, "--jobs", 2
    (result,) = json_lines(bluffhouse("arena", *bots, *flags, "--records", file, "--json"))
    records = [Record.from_json(line) for line in file.read_text().splitlines()]
    assert [record.names.index("random") for record in records] == list(range(8))
    assert records[0].bots[:3] == ("random", None, "novice")
    assert records[0].options == result["options"] == {"dice": 2, "calza": True}
    winners = [(record.replay().winner - number) % 8 for number, record in enumerate(records)]
    assert [bot["games_won"]["count"] for bot in result["bots"]] == list(
        map(winners.count, range(8))
    )

    assert bluffhouse("arena", "novice", "whale", "--records", file).returncode == 2
    assert len(file.read_text().splitlines()) == 8


def test_closing_time_gives_liars_dice_a_winner_and_rounds_may_have_several_losers():
    flags = "--game", "liars-dice", "--dice", 1, "--option", "spot_on=true", "--option", "rounds=30"
    done = bluffhouse("arena", *["novice"] * 3, *flags, "--games", 3, "--jobs", 1)
    _, *bots, _, note = done.stdout.splitlines()
    assert [line.count("% to ") for line in bots] == [2] * 3
    assert "no loser or several" in note


def test_text_has_a_line_for_each_bot():
    done = bluffhouse("arena", "novice", "random", "random", "--games", 6, "--jobs", 1)
    heading, *bots, note = done.stdout.splitlines()
    assert "Games won" in heading
    assert [line.split()[0] for line in bots] == ["novice", "random", "random"]
    assert all(line.count("% to ") == 2 for line in bots)
    assert "33.3%" in note


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("novice", "2 to 8 players"),
        ("novice whale", "no bot 'whale'"),
        ("novice novice --health 9", "1 to 5"),
        ("novice novice --game cards --strict", "no option 'wild'"),
        ("novice novice --option calza=true", "no option 'calza'"),
        ("novice novice --option zhai", "not NAME=VALUE"),
        ("novice novice --option zhai=1", "true or false"),
        ("novice novice --option zhai=true --strict", "does not go with"),
        ("novice novice --option health=1 --health 2", "twice"),
        ("novice novice --records no/such/folder", "no/such/folder"),
        ("novice novice --games 0", "--games"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    done = bluffhouse("arena", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_bot_that_fails_in_a_worker_gets_one_line(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text("class Broken:\n    def weigh(self, view): return 1 / 0\n")
    monkeypatch.chdir(tmp_path)
    done = bluffhouse("arena", "mine:Broken", "novice", "--jobs", 2)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "In game 1 of seed 0, the bot 'mine:Broken' failed: ZeroDivisionError" in done.stderr
    assert "mine.py, line 2. It had seat 0 in round 1, at the vote." in done.stderr


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_workers_end_with_the_command(tmp_path, how):
    stuck = "class Stuck:\n  def weigh(self, view):\n    print(flush=True)\n    while True: pass\n"
    (tmp_path / "mine.py").write_text(stuck)
    command = [*COMMAND, "arena", "mine:Stuck", "novice", "--jobs", "2"]
    arena = subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, process_group=0)
    try:
        assert [arena.stdout.readline() for _ in range(2)] == [b"\n"] * 2
        arena.send_signal(how)
        # The output ends only when every process that shares it has.
        assert arena.communicate(timeout=PATIENCE)[0] == b""
    finally:
        with suppress(ProcessLookupError):
            os.killpg(arena.pid, signal.SIGKILL)
