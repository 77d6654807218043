import os
import signal
import subprocess
from contextlib import suppress

import pytest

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
        ("novice", "2 to 4 players"),
        ("novice whale", "no bot 'whale'"),
        ("novice novice --health 9", "1 to 5"),
        ("novice novice --strict", "no option 'wild'"),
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
