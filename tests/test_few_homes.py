"""A rule that is only a call or a way of counting has a file, a twin and their two registries."""

import re
from functools import cache
from pathlib import Path

import pytest

from bluffhouse.rules import new_game
from bluffhouse.rules.catalogue import CATALOGUE

ROOT = Path(__file__).parents[1]
SOURCES = ("src/**/*.py", "scripts/*.py", "web/src/**/*.ts*", "web/src/**/*.css")
TESTS_AND_GENERATED = ("*.test.ts", "*.d.ts", "wire.ts")
# The fifth is for a named game that plays with the rule.
MOST_FILES = 5


def calls_or_counts(game, option):
    plain, amended = (new_game(game, options={option: on}).rules.terms for on in (False, True))
    return (plain.calls, plain.total) != (amended.calls, amended.total)


RULES = {
    option.name
    for game in CATALOGUE
    for option in game.options
    if game.round_kind == "dice"
    and option.default is False
    and calls_or_counts(game.name, option.name)
}


@cache
def sources():
    return {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for pattern in SOURCES
        for path in ROOT.glob(pattern)
        if not any(map(path.match, TESTS_AND_GENERATED))
    }


@pytest.mark.parametrize("rule", sorted(RULES | {"spot_on", "calza", "combos"}))
def test_a_call_or_a_way_of_counting_is_named_in_few_files(rule):
    """However it is spelt, in the singular too, and in comments."""
    spelt = re.compile(f"(?i:{rule.removesuffix('s').replace('_', '[-_ ]?')}s?)(?![a-z])")
    naming = sorted(path for path, text in sources().items() if spelt.search(text))
    assert rule in RULES
    assert f"web/src/rules/house/{rule}.ts" in naming
    assert len(naming) <= MOST_FILES, naming
