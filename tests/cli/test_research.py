"""The league, language models at each command, and runs that are stopped and taken up again."""

import asyncio
import json
import os
import re
import shlex
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from threading import Event

import msgspec
import pytest
from aiohttp import test_utils, web
from click.testing import CliRunner

from bluffhouse import Record, new_game
from bluffhouse.bots.entrants import find_bot
from bluffhouse.cli import bluffhouse
from bluffhouse.cli.guest import CannotJoin, Guest
from tests.chat_endpoint import chat_endpoint, error, plays, says
from tests.samples import COMMAND
from tests.serving import PATIENCE

KEY = "sk-not-a-real-key"
# In the first game at which it has seat 1, it does as TROUBLE says.
FRAGILE = """
import os, time
from bluffhouse import load_bot

class Bot:
    def weigh(self, view):
        if view.seat == 1:
            exec(os.environ.get("TROUBLE", ""))
        return load_bot("novice").weigh(view)
"""
FRAGILE_MATCH = "arena fragile:Bot novice novice novice --health 1 --games 4"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("BLUFFHOUSE_API_KEY", KEY)
    (tmp_path / "fragile.py").write_text(FRAGILE)
    find_bot.cache_clear()


def run(line):
    arguments = shlex.split(line)
    if arguments[0] in ("arena", "league") and "--jobs" not in arguments:
        arguments += "--jobs", "1"
    return CliRunner().invoke(bluffhouse, arguments, catch_exceptions=False)


def lines(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def numbers(name):
    return [line["arena"]["outcome"]["number"] for line in lines(name)]


def test_a_league_finds_the_known_order_and_is_the_same_on_any_number_of_jobs():
    league = "league novice random regular --seats 2 --game cards --games 59 --json"
    alone, shared = run(f"{league} --records one"), run(f"{league} --records two --jobs 2")
    assert (alone.stdout, Path("one").read_bytes()) == (shared.stdout, Path("two").read_bytes())
    result = json.loads(alone.stdout)
    assert [row["bot"] for row in result["bots"]] == ["regular", "novice", "random"]
    assert (result["games"], {row["games_won"]["of"] for row in result["bots"]}) == (60, {40})
    records = [Record.from_dict(line) for line in lines("one")]
    winners = [record.names[record.replay().winner] for record in records]
    assert all(row["games_won"]["count"] == winners.count(row["bot"]) for row in result["bots"])
    table = run(f"{league.removesuffix('--json')} --records one --resume").stdout
    assert table.splitlines()[1].split()[:2] == ["regular", f"{result['bots'][0]['rating']:.0f}"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("league novice novice", "named twice"),
        ("league novice random --seats 3", "at least 3 bots"),
        ("league novice random --seats 0", "2 to 8"),
        ("league novice random --game liars-dice", "--option rounds=N"),
        ("league novice whale", "no bot 'whale'"),
        ("arena novice tiny@localhost", "MODEL@URL"),
        ("arena novice tiny.toml", "No such file"),
        ("arena novice random --health 9", "1 to 5"),
        ("arena novice random --transcripts ./games", "different files"),
        ("arena novice random --resume --seed 1", "seed 0, not 1"),
        ("arena random novice --resume", "played with bots"),
        ("league novice random --resume", "seats None, not 2"),
        ("arena json:JSONDecoder novice", "no method"),
        ("arena novice fragile:Bot", "ZeroDivisionError"),
    ],
)
def test_a_run_that_finishes_no_game_leaves_the_records_as_they_were(line, cause, monkeypatch):
    monkeypatch.setenv("TROUBLE", "1 / 0")
    run("arena novice random --games 1 --records games")
    before = Path("games").read_bytes()
    assert cause in run(f"{line} --records games").stderr
    assert Path("games").read_bytes() == before != b""


@pytest.mark.parametrize("text", ["My notes", "My notes\n", '{"format": 1}\n'])
def test_only_a_matchs_own_file_is_resumed(text):
    Path("games").write_text(text)
    assert "line 1, is not a game" in run("arena novice random --records games --resume").stderr
    assert Path("games").read_text() == text
    assert "needs --records" in run("arena novice random --resume").stderr


@pytest.mark.parametrize(("trouble", "jobs"), [("1 / 0", 1), ("os._exit(9)", 2)])
def test_a_crash_keeps_the_finished_games_and_resuming_ends_as_if_it_had_not_been(
    trouble, jobs, monkeypatch
):
    whole = run(f"{FRAGILE_MATCH} --records whole")
    monkeypatch.setenv("TROUBLE", trouble)
    stopped = run(f"{FRAGILE_MATCH} --records games --jobs {jobs}")
    assert (stopped.stdout, numbers("games")[0]) == ("", 0)
    assert re.search(r"Stopped after \d of 4 games.\nBot .*--resume", stopped.stderr, re.DOTALL)
    monkeypatch.delenv("TROUBLE")
    with Path("games").open("a") as games:
        games.write('{"format":1,"ga')
    assert run(f"{FRAGILE_MATCH} --records games --resume").stdout == whole.stdout
    assert Path("games").read_bytes() == Path("whole").read_bytes()


@pytest.mark.parametrize(("how", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_games_that_overtook_a_stuck_one_survive_a_signal(how, code, monkeypatch):
    monkeypatch.setenv("TROUBLE", "time.sleep(600)")
    command = [*COMMAND, *FRAGILE_MATCH.split(), "--jobs", "2", "--records", "games"]
    Path("games").touch()
    arena = subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0)
    try:
        deadline = time.monotonic() + PATIENCE
        while Path("games").read_text().count("\n") < 3 and time.monotonic() < deadline:
            time.sleep(0.02)
        arena.send_signal(how)
        assert (arena.communicate(timeout=PATIENCE)[0], arena.returncode) == (b"", code)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(arena.pid, signal.SIGKILL)
    assert numbers("games") == [0, 2, 3]
    monkeypatch.delenv("TROUBLE")
    run(f"{FRAGILE_MATCH} --records games --resume")
    assert numbers("games") == [0, 1, 2, 3]


def test_a_models_bad_replies_are_counted_and_an_outage_loses_no_finished_game():
    no_quota = error(429, f"No quota for {KEY}", "insufficient_quota")
    with chat_endpoint(*[says("Nice dice!")] * 3) as endpoint:
        name = f"tiny@{endpoint.url}"
        match = f"arena {name} novice --game dudo --dice 1 --records games --transcripts said"
        assert "illegal 3, moves made at random 1" in run(f"{match} --games 2").stdout
        endpoint.script.append(no_quota)
        stopped = run(f"{match} --games 4 --resume")
        assert numbers("games") == [0, 1]
        result = json.loads(run(f"{match} --games 4 --resume --json --jobs 2").stdout)
    assert re.search(r"Stopped after 2 .*HTTP 429: No quota", stopped.stderr, re.DOTALL)
    said = lines("said")
    assert len(said) == len(endpoint.requests)
    assert {(line["bot"], line["seat"] == line["number"] % 2) for line in said} == {(name, True)}
    assert result["models"][name]["replies"] == len(said) - 1
    assert result["models"][name]["illegal"] == sum(bool(line["illegal"]) for line in said) == 3
    assert KEY not in stopped.stderr + Path("said").read_text() + Path("games").read_text()


def test_a_model_gives_advice():
    Path("game").write_bytes(Record(game="cards", players=2, moves=()).to_json())
    with chat_endpoint(says("bomb")) as endpoint:
        done = run(f"advise game --bot tiny@{endpoint.url} --transcripts said")
    assert "100.0%  votes Bomb" in done.stdout
    assert "replies 1, illegal 0" in done.stderr
    assert [line["reply"] for line in lines("said")] == ["bomb"]


def test_a_model_plays_at_a_live_table_and_leaves_it_when_its_key_is_refused(server):
    code, _ = server.create("dudo", pace="instant", players=2, options={"dice": 2})
    with chat_endpoint() as endpoint:
        join = f"join {server.url}/t/{code} --bot org/tiny@{endpoint.url} --games 1 --start"
        done = run(f"{join} --transcripts said")
        assert done.stdout.startswith("tiny has joined")
        record = server.call(f"/api/games/{done.stdout.split('/')[-1].strip()}")[1]
        made = [move for move in record["moves"] if move.get("seat") == 0]
        assert lines("said")
        assert all(line["move"] | {"seat": 0} in made for line in lines("said"))

        code, _ = server.create("sifter", pace="untimed")
        endpoint.script.append(error(401, "Incorrect API key provided"))
        left = run(re.sub("/t/[A-Z]+", f"/t/{code}", join))
    assert left.exit_code == 1
    assert "BLUFFHOUSE_API_KEY was not accepted, so it has left" in left.stderr


def test_ctrl_c_frees_the_seat_while_a_model_is_thinking(server):
    code, _ = server.create("sifter", pace="untimed")
    asked = Event()

    def ponders(request):
        asked.set()
        request.server.closed.wait()
        plays(request)

    with chat_endpoint(ponders) as endpoint:
        link, model = f"{server.url}/t/{code}", f"tiny@{endpoint.url}"
        with subprocess.Popen([*COMMAND, "join", link, "--bot", model, "--start"]) as bot:
            try:
                assert asked.wait(PATIENCE)
                bot.send_signal(signal.SIGINT)
                assert bot.wait(PATIENCE) == 130
            finally:
                bot.kill()
    server.connect(code).until_view(lambda view: view["people"][0]["stand_in"])


def test_the_examples_in_the_docs_work(monkeypatch):
    page = (Path(__file__).parents[2] / "docs/research.md").read_text("utf-8")
    monkeypatch.setenv("EXAMPLE_KEY", "another-key")
    names = {}
    with chat_endpoint() as endpoint:
        page = re.sub(r"https?://[\w.:]+/v1", endpoint.url, page)
        for source in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
            exec(source, names)
        Path("mine.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
        for bot in names["WithOdds"](), find_bot("mine.toml"):
            assert bot.weigh(names["view"]) == {names["view"].legal[0]: 1}
    assert endpoint.requests[1].headers["Authorization"] == "Bearer another-key"
    assert endpoint.requests[1].body["temperature"] == 0.7


async def test_a_slow_bot_keeps_its_socket_and_skips_the_turns_that_it_has_missed():
    def frame(turn):
        view = msgspec.to_builtins(new_game("cards", 2).view(0))
        table = {"me": 1, "people": [{"id": 1, "name": "Slow"}], "phase": "vote", "you": 0}
        mine = {"turn": turn, "passed": False, "can": ["vote"], "seat_view": view}
        return {"type": "view", **table, **mine}

    thinking, ponged, turns = asyncio.Event(), asyncio.Event(), []

    async def decide(view):
        thinking.set()
        await ponged.wait()
        return view.legal[0]

    async def table(request):
        socket = web.WebSocketResponse(autoping=False)
        await socket.prepare(request)
        await socket.send_json(frame(1))
        await thinking.wait()
        for turn in 2, 3:
            await socket.send_json(frame(turn))
        await socket.ping()
        async for message in socket:
            if message.type is web.WSMsgType.PONG:
                ponged.set()
            elif turn := message.json().get("turn"):
                turns.append(turn)
                if turn == 3:
                    await socket.send_json({"type": "refused", "code": "bad_token"})
        return socket

    async def seat(request):
        return web.json_response({"token": "mine"})

    app = web.Application()
    app.router.add_post("/api/tables/KJWT/seats", seat)
    app.router.add_get("/api/tables/KJWT/socket", table)
    async with test_utils.TestServer(app) as server:
        with pytest.raises(CannotJoin, match="removed"):
            await Guest(str(server.make_url("/t/KJWT")), decide, print).visit("Slow")
    assert turns == [1, 3]
