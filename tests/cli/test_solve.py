import json

import pytest
from click.testing import CliRunner

from bluffhouse.cli.commands.solve import command


def solve(*flags):
    return CliRunner().invoke(command, flags)


def test_json_has_the_value_and_how_sure_it_is():
    solved = json.loads(solve("--strict", "--json").output)
    assert solved["value"] == pytest.approx(-1 / 9, abs=1e-4)
    assert solved["exploitability"] <= 1e-5
    sixes = [each["p"] for each in solved["openings"] if each["hand"] == [6]]
    assert sum(sixes) == pytest.approx(1, abs=0.03)


def test_text_reports_an_early_stop_as_it_is():
    output = solve("--iterations", "3").output
    assert "3 iterations" in output
    assert float(output.split("Exploitability:")[1].split()[0]) > 0.01


@pytest.mark.parametrize(
    ("flags", "cause"), [(("--dice", "2"), "16,777,216 histories"), (("--target", "nan"), "0 to 1")]
)
def test_refuses_with_the_reason(flags, cause):
    result = solve(*flags)
    assert result.exit_code != 0
    assert cause in result.output
