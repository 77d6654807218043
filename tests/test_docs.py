import re
from pathlib import Path

import pytest

import bluffhouse
from tests.rules.made_up import made_up_rules

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / page).read_text(), re.S)[1]


def test_the_readmes_example_plays_a_game_in_ten_lines(capsys):
    source, names = example("README.md", "python"), {}
    exec(source, names)
    assert len(source.splitlines()) <= 10
    assert capsys.readouterr().out.startswith(f"Player {names['game'].winner + 1} wins")


def test_the_example_record_replays():
    assert bluffhouse.Record.from_json(example("docs/records.md", "json")).replay().health == (1, 3)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/library.md").read_text()
    assert [name for name in bluffhouse.__all__ if not re.search(rf"`{name}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_worked_example_of_a_house_rule_plays():
    names = {}
    exec(example("docs/contributing.md", "python"), names)
    with made_up_rules(names["RULE"]):
        game = bluffhouse.new_game("liars-dice", 3, {"way_off": True})
        game = game.apply(bluffhouse.Deal(((2, 2, 3, 3, 4),) * 3)).apply(bluffhouse.Bid(0, 3, 6))
        assert game.apply(bluffhouse.Call(1, "way_off")).losses == (1, 0, 1)
