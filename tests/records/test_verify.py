import copy

import pytest

from bluffhouse import Record
from bluffhouse.records import find_unfairness
from tests.samples import cases


@pytest.fixture(params=cases("fair-games"), ids=lambda game: game["game"])
def game(request):
    return copy.deepcopy(request.param)


def verdict(game):
    return find_unfairness(Record.from_dict(game))


def first(game, kind):
    return next(index for index, move in enumerate(game["moves"]) if move["do"] == kind)


def test_a_fair_game_verifies_whole_or_abandoned(game):
    assert verdict(game) is None
    assert verdict(game | {"moves": game["moves"][:20], "abandoned": True}) is None


def test_swapped_hands_are_caught(game):
    del game["moves"][first(game, "deal") + 1 :]
    game["moves"][-1]["hands"].reverse()
    assert "deal of round 1" in verdict(game)


def test_a_changed_spin_is_caught(game):
    del game["moves"][first(game, "spin") + 1 :]
    spin = game["moves"][-1]
    spin["lands"] = "bomb" if spin["lands"] == "balloon" else "balloon"
    assert "spin of round 1" in verdict(game)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda fair: {"seed": "00" * 32}, "does not match the commitment"),
        (lambda fair: {"seed": "zz" * 32}, "not 32 bytes"),
        (lambda fair: {"salts": fair["salts"][::-1]}, "deal of round 1"),
        (lambda fair: {"salts": fair["salts"][:1]}, "deal of round 1"),
        (lambda fair: {"salts": ["".join(fair["salts"])]}, "not 16 bytes"),
        (lambda fair: {"salts": fair["salts"] * 3}, "more salts than players"),
    ],
)
def test_changed_seeds_and_salts_are_caught(game, change, reason):
    assert reason in verdict(game | {"fair": game["fair"] | change(game["fair"])})


def test_a_record_without_a_seed_is_not_called_fair(game):
    del game["fair"]
    assert "nothing to check" in verdict(game)
