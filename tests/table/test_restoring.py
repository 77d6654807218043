"""What a newer version stored is told from what is damaged."""

from random import Random

import pytest

from bluffhouse import Refused
from bluffhouse.table.restoring import restore
from tests.table.evening import Evening


@pytest.mark.parametrize(
    ("ours", "theirs", "code"),
    [
        (b'"format":1', b'"format":2', "newer_format"),
        (b'"game":"sifter"', b'"game":"poker"', "newer_format"),
        (b'"health":3', b'"health":3,"jokers":true', "newer_format"),
        (b'"pace":"standard"', b'"pace":"glacial"', "newer_format"),
        (b'"name":"Bo"', b'"name":"Bo","bot":"badger"', "newer_format"),
        (b'"type":"moved"', b'"type":"wagered"', "newer_format"),
        (b'"do":"bid"', b'"do":"wager"', "newer_format"),
        (b'"do":"bid"', b'"do":"bid","doubled":true', "newer_format"),
        (b'"do":"bid"', b'"do":"bid', "damaged_table"),
        (b'"count":1', b'"count":99', "damaged_table"),
        (b'"seed":', b'"sead":', "damaged_table"),
    ],
)
def test_an_unknown_name_is_too_new_and_anything_else_is_damage(ours, theirs, code):
    entries = [(number, body.replace(ours, theirs)) for number, body in Evening().claim().log]
    with pytest.raises(Refused) as caught:
        restore("BCDF", entries, Random(0), 0)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("game", "options"),
    [("cards", {"roulette": True}), ("sifter", {"combos": True}), ("dudo", {})],
)
def test_a_finished_games_last_round_is_shown_the_same_after_a_restart(game, options):
    evening = Evening(game, "instant", **options).start().finish()
    shown = evening.view()["last_round"]
    evening.restart()
    assert evening.view()["last_round"] == shown is not None
