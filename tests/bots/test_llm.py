import time
import traceback
from email.utils import formatdate

import pytest

from bluffhouse import Refused, Vote, choose, describe, new_game
from bluffhouse.bots.entrants import find_bot
from bluffhouse.bots.llm import LanguageModel, ModelFailed
from bluffhouse.bots.transcripts import Tally, listening
from tests.chat_endpoint import (
    answer,
    chat_endpoint,
    error,
    hangs_up,
    rate_limit,
    says,
    trickles,
)

KEY = "sk-not-a-real-key"
VIEW = new_game("sifter", 2).view(0)
BALLOON, BOMB = VIEW.legal
OVERLOADED = error(503, "The engine is currently overloaded", "server_error")


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setenv("BLUFFHOUSE_API_KEY", KEY)
    taken = []
    monkeypatch.setattr("tenacity.nap.time", type("Clock", (), {"sleep": taken.append}))
    return taken


@pytest.fixture
def heard():
    exchanges = []
    with listening(exchanges.append):
        yield exchanges


def tally(exchanges):
    return sum(map(Tally.of, exchanges), Tally())


def test_the_request_is_a_chat_completion_with_the_view_in_it(heard):
    with chat_endpoint(says("I vote Bomb.", reasoning_content="Why not?")) as endpoint:
        bot = LanguageModel("tiny", f"{endpoint.url}/", request={"temperature": 0})
        assert bot.weigh(VIEW) == {BOMB: 1}
    [request], [exchange] = endpoint.requests, heard
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert request.body == {"model": "tiny", "messages": exchange.messages, "temperature": 0}
    assert [message["role"] for message in exchange.messages] == ["system", "user"]
    assert describe(VIEW) in exchange.messages[1]["content"]
    assert (exchange.move, exchange.reasoning) == ({"do": "vote", "for": "bomb"}, "Why not?")


async def test_it_needs_no_key_and_works_where_a_loop_is_running(monkeypatch):
    monkeypatch.delenv("BLUFFHOUSE_API_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with chat_endpoint(says([{"type": "text", "text": "bomb"}])) as endpoint:
        assert choose(find_bot(f"org/tiny:1b@{endpoint.url}"), VIEW) == Vote(0, "bomb")
    assert "Authorization" not in endpoint.requests[0].headers
    assert endpoint.requests[0].body["model"] == "org/tiny:1b"


def test_an_illegal_reply_is_explained_and_counted(heard):
    with chat_endpoint(says("bid 3 fours")) as endpoint:
        assert LanguageModel("tiny", endpoint.url).weigh(VIEW) == {BALLOON: 1}
    *_, reply, complaint = endpoint.requests[1].body["messages"]
    assert reply == {"role": "assistant", "content": "bid 3 fours"}
    assert complaint["content"].startswith("'bid 3 fours' is not a legal move now.")
    assert tally(heard) == Tally(replies=2, illegal=1, tokens=200)


def test_after_the_last_chance_the_move_is_random_or_the_bot_stops(heard):
    script = says(None, refusal="I can't gamble."), says("Bomb", "length"), says(None)
    with chat_endpoint(*script, says("Hello")) as endpoint:
        assert LanguageModel("tiny", endpoint.url).weigh(VIEW) == {BALLOON: 0.5, BOMB: 0.5}
        assert tally(heard) == Tally(replies=3, illegal=3, fallbacks=1, tokens=300)
        with pytest.raises(ModelFailed, match="no legal move"):
            LanguageModel("tiny", endpoint.url, chances=1, on_illegal="stop").weigh(VIEW)


@pytest.mark.parametrize(
    "trouble",
    [
        error(500, "The server had an error", "server_error"),
        OVERLOADED,
        rate_limit("soon"),
        rate_limit("nan"),
        answer(502, "<html>Bad Gateway</html>"),
        answer(200, "<html>Please sign in</html>"),
        answer(200, {"choices": []}),
        answer(200, '{"choices"', {"Content-Length": 500}),
        hangs_up,
    ],
)
def test_a_passing_trouble_is_tried_again_and_is_not_the_models_fault(trouble, heard, pauses):
    with chat_endpoint(trouble) as endpoint:
        assert LanguageModel("tiny", endpoint.url).weigh(VIEW) == {BALLOON: 1}
    assert tally(heard) == Tally(replies=1, errors=1, tokens=100)
    assert 0.5 <= pauses[0] <= 0.75


def test_it_waits_as_long_as_it_is_told_to(pauses):
    in_four_minutes = formatdate(time.time() + 240, usegmt=True)
    with chat_endpoint(rate_limit(20), rate_limit(in_four_minutes)) as endpoint:
        LanguageModel("tiny", endpoint.url).weigh(VIEW)
    assert pauses[0] == 20
    assert 120 < pauses[1] <= 240


def test_it_backs_off_and_then_gives_up(pauses):
    failure = pytest.raises(ModelFailed, match="in 4 tries: HTTP 503: The engine is")
    with chat_endpoint(*[OVERLOADED] * 9) as endpoint, failure:
        LanguageModel("tiny", endpoint.url, retries=3).weigh(VIEW)
    assert [int(pause * 2) for pause in pauses] == [1, 2, 4]


def test_the_timeout_covers_the_whole_reply():
    failure = pytest.raises(ModelFailed, match=r"in 2 tries: no reply within 0\.1 s")
    with chat_endpoint(trickles, trickles) as endpoint, failure:
        LanguageModel("tiny", endpoint.url, timeout=0.1, retries=1).weigh(VIEW)


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (error(401, f"Incorrect API key provided: {KEY[:9]}***"), "BLUFFHOUSE_API_KEY was not"),
        (error(429, "You exceeded your current quota", "insufficient_quota"), "quota"),
        (error(404, "The model does not exist", code="model_not_found"), "does not exist"),
        (error(400, f"Bad header:\n\x1b[2J{KEY}"), r"Bad header: \\x1b\[2J\[key\]"),
        (answer(403, "." * 280 + KEY), r"\.\[key\]"),
        (answer(307, "", {"Location": "/elsewhere"}), "HTTP 307"),
        (rate_limit(3600), "a wait of 3600 s"),
    ],
)
def test_a_lasting_trouble_stops_it_at_once_and_never_shows_the_key(trouble, words, heard):
    with chat_endpoint(trouble) as endpoint, pytest.raises(ModelFailed, match=words) as failure:
        LanguageModel("tiny", endpoint.url).weigh(VIEW)
    assert len(endpoint.requests) == len(heard[0].errors) == 1
    assert KEY[:9] not in f"{traceback.format_exception(failure.value)}{heard}"


def test_a_key_that_is_echoed_in_a_reply_stays_out_of_the_transcript(heard):
    with chat_endpoint(says(f"You sent {KEY}", reasoning=KEY)) as endpoint:
        LanguageModel("tiny", endpoint.url).weigh(VIEW)
    assert heard[0].reply == "You sent [key]"
    assert KEY not in str(heard)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ('model = "tiny"', "`url` must be"),
        ('url = "http://localhost/v1"', "model"),
        (f'model = "tiny"\nurl = "http://me:{KEY}@localhost/v1"', "no password"),
        (f'model = "tiny"\nurl = "http://localhost/v1?key={KEY}"', "no password or query"),
        ("{good}timout = 3", "unknown field `timout`"),
        ("{good}timeout = 0", "timeout"),
        (f'{{good}}key = "{KEY}"', "unknown field `key`"),
        (f'{{good}}key_env = "{KEY}"', "variable that is set"),
        ('{good}key_env = "BROKEN_KEY"', "not plain ASCII"),
        ("{good}request.stream = true", "may not set `stream`"),
        ("{good}request.day = 2020-01-01", "JSON"),
        ("model =", "line 1"),
    ],
)
def test_bad_settings_are_refused_without_being_repeated(tmp_path, monkeypatch, settings, cause):
    monkeypatch.setenv("BROKEN_KEY", f"{KEY}\nmore")
    file = tmp_path / "tiny.toml"
    file.write_text(settings.format(good='model = "tiny"\nurl = "http://localhost/v1"\n') + "\n")
    with pytest.raises(Refused, match=cause) as refusal:
        find_bot(str(file))
    assert KEY not in refusal.value.message
