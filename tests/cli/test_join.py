"""`bluffhouse join`, as its own process, at the tables of a real server."""

import asyncio
import re
import signal
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from bluffhouse import Call, Challenge, Record
from bluffhouse.cli.guest import CannotJoin, Guest, split_link
from bluffhouse.records import find_unfairness

BOTS = """
from bluffhouse import Bid, Vote

class Raises:
    def weigh(self, view):
        return 1 / 0

class Illegal:
    def weigh(self, view):
        return {Bid(view.seat, 99, 6): 1.0}

class NoDict:
    def weigh(self, view):
        return view.legal[0]

class Modern:
    def weigh(self, view):
        new = [move for move in view.legal if getattr(move, "zhai", hasattr(move, "kind"))]
        return {(new or view.legal)[0]: 1.0}

class Waits:
    def weigh(self, view):
        print("thinking", flush=True)
        return {Vote(view.seat, input()): 1.0}
"""


@pytest.fixture
def join(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def start(link, bot, *flags):
        command = [Path(sys.executable).with_name("bluffhouse"), "join", link, "--bot", bot, *flags]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.mark.parametrize("game", ["cards", "sifter"])
def test_plays_salted_games_and_leaves(server, join, game):
    code, _ = server.create(game, pace="instant", options={"health": 1})
    bot = join(f"{server.url}/t/{code.lower()}", "random", "--games", "2", "--start")
    output, errors = bot.communicate()
    assert (bot.returncode, errors) == (0, "")
    joined, *results = output.splitlines()
    assert (joined, len(results)) == (f"RandomBot has joined table {code}.", 2)
    for line in results:
        record = Record.from_dict(server.call(f"/api/games/{line.split('/')[-1]}")[1])
        assert find_unfairness(record) is None
        assert len(record.fair.salts) == 1
    server.connect(code).until_view(lambda view: len(view["people"]) < 4)


@pytest.mark.parametrize(
    ("game", "options", "is_new"),
    [
        ("dudo", {"dice": 3, "calza": True}, lambda move: isinstance(move, Call)),
        ("liars-dice", {"zhai": True, "rounds": 12}, lambda move: getattr(move, "zhai", False)),
    ],
)
def test_plays_under_house_rules(server, join, game, options, is_new):
    code, _ = server.create(game, pace="instant", players=5, options=options)
    bot = join(f"{server.url}/t/{code}", "mine:Modern", "--games", "1", "--start")
    output, errors = bot.communicate()
    assert (bot.returncode, errors) == (0, "")
    _, result = output.splitlines()
    record = Record.from_dict(server.call(f"/api/games/{result.split('/')[-1]}")[1])
    assert any(is_new(move) and move.seat == 0 for move in record.moves)
    assert set(record.makers().values()) <= {"rules"}


def test_bots_of_one_class_are_numbered_and_ctrl_c_frees_the_seat(server, join):
    code, _ = server.create()
    watcher = server.connect(code)
    first = join(f"{server.url}/t/{code}", "novice")
    watcher.until_view(names=["Novice", None, None, None])
    second = join(f"{server.url}/t/{code}", "novice")
    assert second.stdout.readline() == f"Novice 2 has joined table {code}.\n"
    first.send_signal(signal.SIGINT)
    assert first.wait() == 130
    watcher.until_view(lambda view: "Novice" not in view["names"])


def test_a_move_made_while_the_server_is_down_is_sent_again(serve, join):
    server = serve()
    code, _ = server.create(pace="untimed", players=2)
    token = server.join(code, "Ann")
    host = server.connect(code, token)
    bot = join(f"{server.url}/t/{code}", "mine:Waits")
    host.until_view(names=["Ann", "Waits"])
    host.ask("start")
    assert "thinking\n" in iter(bot.stdout.readline, "")
    server.kill()
    # It is given one answer, so a vote can only be this one.
    print("bomb", file=bot.stdin, flush=True)
    assert "Reconnecting" in bot.stdout.readline()
    server.start()
    host = server.connect(code, token)
    host.move("vote", **{"for": "balloon"})
    assert host.until_view(phase="turn")["wheel"] == {"balloons": 3, "bombs": 3}


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("Raises", "raised ZeroDivisionError"),
        ("Illegal", "chose Bid(seat=0, count=99, face=6), which is not in view.legal"),
        ("NoDict", "not a dict from moves to their chances"),
    ],
)
def test_a_faulty_bot_is_explained_and_a_bot_stands_in(server, join, name, fault):
    code, _ = server.create(pace="untimed")
    bot = join(f"{server.url}/t/{code}", f"mine:{name}", "--start")
    _, errors = bot.communicate()
    assert bot.returncode == 1
    assert fault in errors
    assert "Legal: votes Balloon; votes Bomb." in errors
    assert ('mine.py", line 6' in errors) == (name == "Raises")
    server.connect(code).until_view(lambda view: view["people"][0]["stand_in"])


def test_a_bot_that_is_removed_says_so(server, join):
    code, token = server.create()
    host = server.connect(code, token)
    bot = join(f"{server.url}/t/{code}", "novice")
    host.ask("remove", person=host.until_view(lambda view: view["people"])["people"][0]["id"])
    assert "removed" in bot.communicate()[1]
    assert bot.returncode == 2


@pytest.mark.parametrize(
    ("path", "bot", "cause"),
    [
        ("/t/QQQQ", "novice", "table"),
        ("/", "novice", "not a table's link"),
        ("/t/QQQQ", "mine:Missing", "cannot be loaded"),
    ],
)
def test_what_cannot_be_joined_gets_one_line(server, join, path, bot, cause):
    process = join(server.url + path, bot)
    _, errors = process.communicate()
    assert (process.returncode, errors.count("\n")) == (2, 1)
    assert cause in errors


def test_a_servers_own_certificate_must_be_named(serve, join, monkeypatch):
    server = serve("--https")
    advice = join(f"{server.url}/t/QQQQ", "novice").communicate()[1]
    named = server.data / re.search(r"(\S+\.pem).*SSL_CERT_FILE", advice)[1]
    assert "PRIVATE" not in named.read_text()
    monkeypatch.setenv("SSL_CERT_FILE", str(named))
    code, _ = server.create()
    assert "has joined" in join(f"{server.url}/t/{code}", "novice").stdout.readline()


def test_a_link_may_have_a_prefix_or_lack_a_scheme():
    assert split_link("https://a.test/games/t/kjwt/tv?x") == ("https://a.test/games", "KJWT")
    assert split_link("a.test:8000/t/KJWT/") == ("http://a.test:8000", "KJWT")
    for link in ("KJWT", "ftp://a.test/t/KJWT", "http://a.test:port/t/KJWT", "http://[/t/KJWT"):
        with pytest.raises(CannotJoin, match="localhost:4747"):
            split_link(link)


def test_a_strong_challenge_that_is_too_late_becomes_a_normal_one(server):
    _, (ann, bo) = server.start_game(pace="untimed")
    for socket in (ann, bo):
        socket.move("vote", **{"for": "bomb"})
    ann.move("bid", count=9, face=6)
    bo.send("hello", token=bo.token, full=True)
    view = bo.until_view(lambda view: view["seat_view"] and view["can"])

    def sent(*frames):
        guest = Guest(f"{server.url}/t/KJWT", lambda view: Challenge(1, strong=True), print)
        answers = [{"id": None}]
        for frame in frames:
            answers = asyncio.run(guest.answer(frame | {"id": answers[0]["id"]}))
        return msgspec.convert(answers[0]["move"] | {"seat": 1}, Challenge)

    late = {"type": "refused", "code": "strong_too_late", "message": "Too late."}
    assert sent(view).strong
    assert not sent(view | {"can": ["bid", "challenge"]}).strong
    assert not sent(view, late).strong
