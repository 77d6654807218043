"""Whatever a release offered is still there, and means the same. Additions pass."""

import json
from pathlib import Path

import pytest

from bluffhouse import Record
from bluffhouse.records import find_unfairness
from tests.released.evening import Evening, unpacked
from tests.released.surface import SURFACES, broken

HERE = Path(__file__).parent


def pinned(pattern):
    paths = sorted(HERE.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda it: str(it.relative_to(HERE)))


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def difference(old, new, path=""):
    """The first place at which `new` is not `old` with more fields, if there is one."""
    if isinstance(old, dict) and isinstance(new, dict):
        inside = (difference(it, new.get(key, ...), f"{path}.{key}") for key, it in old.items())
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        inside = (difference(it, new[index], f"{path}[{index}]") for index, it in enumerate(old))
    else:
        return None if (type(old), old) == (type(new), new) else f"{path} was {old}, and is {new}"
    return next(filter(None, inside), None)


@pinned("*.txt")
def test_the_names_flags_routes_and_fields_of_a_release_stay(path):
    assert broken(path.read_text().splitlines(), SURFACES[path.stem]()) == []


@pinned("*-frames.jsonl")
def test_a_releases_evening_gives_the_same_frames_and_records(path):
    game = path.name.removesuffix("-frames.jsonl")
    evening = Evening(game)
    for number, (old, new) in enumerate(
        zip(unpacked(json_lines(path)), evening.steps, strict=True)
    ):
        assert old.get("sends") == new.get("sends")
        for name, frames in old["got"].items():
            # Other frames may come in between.
            rest = iter(got := new["got"].get(name, []))
            for frame in frames:
                is_kept = any(not difference(frame, each) for each in rest)
                assert is_kept, (number, name, [difference(frame, each) for each in got])
    assert difference(json_lines(path.with_name(f"{game}-records.jsonl")), evening.records) is None


@pinned("*-records.jsonl")
def test_a_releases_records_verify_and_are_written_back_unchanged(path):
    for fields in json_lines(path):
        record = Record.from_dict(fields)
        assert find_unfairness(record) is None
        assert json.loads(record.to_json()) == fields


@pytest.mark.parametrize(
    ("now", "is_broken"),
    [
        (["f() takes a at 0", "f() has a=1", "f() takes b at 1", "f() has b=2"], False),
        (["f() takes a at 0", "f() has a=1", "g() takes c at 0", "g() must be given c"], False),
        (["f() takes a at 1", "f() has a=1"], True),
        (["f() takes a at 0", "f() has a=2"], True),
        (["f() takes a at 0", "f() has a=1", "f() must be given b"], True),
    ],
)
def test_an_addition_passes_and_a_change_does_not(now, is_broken):
    assert bool(broken(["f() takes a at 0", "f() has a=1"], now)) == is_broken


def test_a_frame_may_gain_fields_but_not_lose_or_change_one():
    old = {"seats": [{"away": False}]}
    assert difference(old, {"seats": [{"away": False, "new": 1}], "newer": 2}) is None
    for new in ({}, {"seats": []}, {"seats": [{"away": 0}]}, {"seats": [{"away": True}]}):
        assert difference(old, new)
