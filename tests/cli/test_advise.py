import json

from click.testing import CliRunner

from bluffhouse import Bid, Deal, Record
from bluffhouse.cli.commands.advise import command

HANDS = (2,), (6,), (3,)


def advise(options, *moves, flags=()):
    record = Record(game="liars-dice", players=len(moves[0].hands), options=options, moves=moves)
    return CliRunner().invoke(command, ["-", *flags], input=record.to_json()).output


def test_people_are_spared_the_moves_that_round_to_nothing():
    position = {"dice": 1}, Deal(HANDS[:2])
    listed = json.loads(advise(*position, flags=["--json"]))["moves"]
    _, *lines = advise(*position).splitlines()
    assert 0 < len(lines) < len(listed)
    assert all(line.split()[0] != "0.0%" for line in lines)


def test_the_moves_of_house_rules_are_advised():
    strict = {"dice": 1, "wild": False, "spot_on": True}
    regular, sixes = ["--bot", "regular"], Deal(((6,) * 5,) * 2)
    assert "calls spot on" in advise(strict, Deal(HANDS), Bid(0, 1, 6), flags=regular)
    assert "sixes zhai" in advise({"zhai": True}, sixes, Bid(0, 7, 2), flags=regular)
