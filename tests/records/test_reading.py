import json

import pytest

from bluffhouse import Record, Refused
from bluffhouse.records.reading import Unreadable, read_objects
from tests.samples import cases

RECORD = cases("rules")[0] | {"names": ["Zoë", "王芳", "🦊", "a\u2028b"]}
LINE = json.dumps(RECORD, ensure_ascii=False)
INDENTED = json.dumps(RECORD, ensure_ascii=False, indent=2)


def read(data, chunk=1 << 20):
    return list(read_objects(data[at : at + chunk] for at in range(0, len(data), chunk)))


@pytest.mark.parametrize("chunk", [1, 97, 1 << 20])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_record_reads_the_same_however_it_was_saved(chunk, mark, encoding, newline):
    text = f"{mark}\n \n{LINE}\n\n{INDENTED}\n{mark}{LINE}".replace("\n", newline)
    after_indented = 6 + INDENTED.count("\n")
    assert read(text.encode(encoding), chunk) == [
        (3, RECORD),
        (5, RECORD),
        (after_indented, RECORD),
    ]


def test_a_record_on_many_lines_is_not_parsed_again_for_each_chunk(monkeypatch):
    record = RECORD | {"note": ['}}"\\', {"a": "{"}] * 5000}
    data, parsed, parse = json.dumps(record, indent=2).encode(), [], json.JSONDecoder.raw_decode

    def counting(decoder, text, start):
        parsed.append(len(text) - start)
        return parse(decoder, text, start)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", counting)
    assert read(data, 4096) == [(1, record)]
    assert sum(parsed) < 2 * len(data)


def test_a_record_on_many_lines_is_given_before_more_is_read():
    lines = iter(f"{INDENTED} {{\nthe rest".encode().splitlines(keepends=True))
    assert next(read_objects(lines)) == (1, RECORD)
    assert list(lines) == [b"the rest"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"hello", "line 1: not valid JSON"),
        (b'{}\n\n{"a": 1,,}\n{}', "line 3: not valid JSON"),
        (b'\n{"format": 1,\n', "line 2: the record is cut short"),
        (b"[1, 2]", "a record is a JSON object"),
        (b'{"game": "cards", "game": "sifter"}', "'game' is given twice"),
        (b'{"a":' + b"[" * 100_000, "nested too deeply"),
        ('{"names": ["Zoë"]}'.encode("latin-1"), "not UTF-8 or UTF-16"),
    ],
    ids=lambda value: repr(value[:20]),
)
@pytest.mark.parametrize("chunk", [3, 1 << 20])
def test_broken_input_says_where_and_why(data, cause, chunk):
    with pytest.raises(Unreadable, match=cause):
        read(data, chunk)


@pytest.mark.parametrize(
    ("change", "named", "move"),
    [
        ({"format": 2}, "format 2", None),
        ({"format": "1"}, "format", None),
        ({"game": "perudo"}, "perudo", None),
        ({"options": {"palifico": True}}, "palifico", None),
        ({"players": "4"}, "players", None),
        ({"moves": None}, "moves", None),
        ({"names": ["Ann"]}, "names", None),
        ({"moves": [*RECORD["moves"], {"do": "spot_on", "seat": 2}]}, "spot_on", 7),
        ({"moves": [*RECORD["moves"], {"do": "challenge", "seat": 2, "exact": 1}]}, "exact", 7),
        ({"moves": [{"do": "spin", "lands": "bomb"}, {"do": "spot_on"}]}, "voting", 0),
    ],
)
def test_what_is_not_known_is_refused_by_name(change, named, move):
    with pytest.raises(Refused, match=named) as caught:
        Record.from_dict(RECORD | change).replay()
    assert caught.value.move == move


def test_other_top_level_fields_are_ignored():
    assert Record.from_dict(RECORD | {"note": [1]}) == Record.from_dict(RECORD)
