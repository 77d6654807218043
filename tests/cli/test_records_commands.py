import json
import subprocess

import pytest

from tests.samples import CASES, COMMAND, bluffhouse, cases, json_lines

BIDDING = cases("rules")[0]


@pytest.mark.parametrize("name", ["rules", "house-rules"])
def test_replay_gives_each_case_its_expected_result(name):
    done = bluffhouse("replay", "--json", CASES / f"{name}.jsonl")
    assert done.returncode == 1
    for case, result in zip(cases(name), json_lines(done), strict=True):
        if "places" not in case["expect"]:
            assert bool(result.pop("places", None)) == bool(result.get("over"))
        if refused := result.get("refused"):
            assert all([refused.pop("code"), refused.pop("message")])
        assert result == case["expect"], case["case"]


def test_replay_tells_a_game_and_keeps_names_as_text():
    record = cases("rules")[-1] | {"names": ["\x1b[2JAnn", "王芳"]}
    assert bluffhouse("replay", "-", stdin=json.dumps(record)).stdout.strip().splitlines() == [
        r"Sifter Mode: \x1b[2JAnn, 王芳",
        "",
        "Round 1",
        r"  \x1b[2JAnn votes Balloon.",
        "  王芳 votes Balloon.",
        "  The wheel has 4 balloons and 2 bombs.",
        r"  \x1b[2JAnn holds 2, 2, 3, 4, 6.",
        "  王芳 holds 3, 3, 4, 5, 6.",
        r"  \x1b[2JAnn bids 2 fives.",
        "  王芳 challenges strongly.",
        r"  The table has 1 five. A bluff: \x1b[2JAnn loses.",
        r"  \x1b[2JAnn spins a balloon and loses 1 health, and is out.",
        "",
        "王芳 wins in round 1.",
    ]


def test_verify_answers_for_each_record():
    assert bluffhouse("verify", CASES / "fair-games.jsonl").returncode == 0
    done = bluffhouse(
        "verify", "--json", CASES / "fair-games.jsonl", "-", stdin=json.dumps(BIDDING)
    )
    *fair, unfair = json_lines(done)
    assert (done.returncode, fair, unfair["fair"]) == (1, [{"fair": True}] * 2, False)
    assert "`fair`" in unfair["message"]


def test_roll_repeats_from_its_seed():
    (rolled,) = json_lines(bluffhouse("roll", 4, "--json"))
    assert (len(rolled["dice"]), rolled["total"]) == (4, sum(rolled["dice"]))
    assert json_lines(bluffhouse("roll", 4, "--json", "--seed", rolled["seed"].upper())) == [rolled]
    case = cases("rolls")[-1]
    shown = bluffhouse("roll", 6, "--seed", case["key"]).stdout
    assert shown.startswith(" ".join(map(str, case["dice"])))


def test_advise_answers_each_line_as_soon_as_it_has_read_it():
    command = [*COMMAND, "advise", "-", "--json", "--bot", "novice"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        def advice(moves):
            print(json.dumps(BIDDING | {"moves": moves}), file=bot.stdin, flush=True)
            return json.loads(bot.stdout.readline())

        vote = {"move": {"do": "vote", "for": "balloon"}, "p": 1.0}
        assert advice(BIDDING["moves"][:1]) == {"seat": 1, "moves": [vote]}
        assert advice(BIDDING["moves"][:4])["refused"]["code"] == "not_now"
        assert advice(BIDDING["moves"])["moves"][0]["move"] == {"do": "bid", "count": 4, "face": 6}
    assert bot.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "stdin", "says"),
    [
        (["replay", "missing.json"], None, "missing.json: No such file"),
        (["verify", CASES], None, "cases: Is a directory"),
        (["replay", "-"], "\n\n", "standard input: there is no record"),
        (["advise", "-"], "{oops", "standard input: line 1: not valid JSON"),
        (["advise", "-", "--bot", "whale"], "", "no bot 'whale'"),
        (["replay"], None, "FILE"),
        (["roll", 7], None, "7"),
        (["roll", 2, "--seed", "abc"], None, "64 hex digits"),
        (["dance"], None, "dance"),
    ],
)
def test_unreadable_input_gets_one_line_and_exit_2(arguments, stdin, says):
    done = bluffhouse(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert says in done.stderr
