"""Every command, where its output cannot be written or its streams are closed."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.samples import CASES, COMMAND, cases
from tests.serving import PATIENCE, Server

GAMES = CASES / "fair-games.jsonl"


def run(redirection, *arguments, cwd=None):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=PATIENCE)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a disk that is full.")
@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "advise {games} --bot novice",
        "arena novice novice --games 1",
        "backup copy.sqlite3 --data {data}",
        "export site",
        "join {link} --bot novice",
        "replay {games}",
        "review {games} --json",
        "roll 2",
        "serve --host 127.0.0.1 --port 0 --data data --log-level error",
        "solve --iterations 1",
        "verify {games}",
    ],
    ids=lambda arguments: arguments.split()[0],
)
def test_a_full_disk_gets_one_line_and_exit_2(server, tmp_path, arguments):
    places = {"games": GAMES, "data": server.data, "link": f"{server.url}/t/{server.create()[0]}"}
    done = run(">/dev/full", *(each.format(**places) for each in arguments.split()), cwd=tmp_path)
    assert done.stderr == "bluffhouse: cannot write the output: No space left on device\n"
    assert done.returncode == 2


@pytest.mark.parametrize("command", ["advise", "replay", "review", "verify"])
def test_a_closed_standard_input_holds_no_record(command):
    done = run("<&-", command, "-")
    assert done.stderr == "bluffhouse: standard input: there is no record in it\n"
    assert done.returncode == 2


def test_the_arena_needs_no_stream_but_its_output():
    done = run("<&- 2>&-", "arena", "novice", "novice", "--games", 2, "--jobs", 2, "--json")
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 2)


def test_the_server_needs_no_stream_but_its_output(tmp_path):
    server = Server(tmp_path / "data", prefix=["sh", "-c", 'exec "$@" <&- 2>&-', "sh"])
    server.create()
    assert server.stop() == 0


def test_an_advisers_own_error_is_not_taken_for_the_outputs(tmp_path):
    (tmp_path / "mine.py").write_text("class Lost:\n    def weigh(self, view): open('weights')\n")
    (tmp_path / "game.json").write_text(json.dumps(cases("rules")[0]))
    done = run("", "advise", "game.json", "--bot", "mine:Lost", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "FileNotFoundError" in done.stderr
    assert "mine.py, line 2" in done.stderr
