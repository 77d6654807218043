import json

from click.testing import CliRunner

from bluffhouse import Bid, Challenge, Deal, Record, Spin, Vote
from bluffhouse.cli.commands.review import command

DEAL = Deal(((2, 2, 3, 3, 4), (5, 5, 6, 6, 1)))
MOVES = Vote(0, "bomb"), Vote(1, "bomb"), DEAL, Bid(0, 2, 6), Challenge(1), Spin("bomb")


def review(*flags, moves=MOVES):
    names = "Ann", "Bo\x1b[2J"
    record = Record(game="sifter", players=2, options={"health": 1}, names=names, moves=moves)
    return CliRunner().invoke(command, ["-", *flags], input=record.to_json())


def test_text_begins_with_the_worst_mistake_and_charts_the_chances():
    output = review().output
    assert "estimates" in output
    assert "Worst mistakes\n  Round 1, Bo\\x1b[2J: challenge (" in output
    assert "▅█ 100%  Ann" in output
    assert "Round 1, Ann: bid 2 sixes" in output.split("Every decision")[1]
    assert "Every decision" not in review("--brief").output


def test_json_has_every_decision():
    reviewed = json.loads(review("--json").output)
    assert [each["move"] for each in reviewed["decisions"]] == [0, 1, 3, 4]
    assert reviewed["decisions"][reviewed["mistakes"][0]]["judgement"]["odds"] == 1
    assert reviewed["chances"] == [[0.5, 0.5], [1, 0]]


def test_a_game_without_moves_has_no_mistakes():
    assert "No clear mistakes." in review(moves=()).output


def test_an_illegal_record_is_refused():
    result = review("--json", moves=(DEAL,))
    assert (result.exit_code, json.loads(result.output)["refused"]["move"]) == (1, 0)
