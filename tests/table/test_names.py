from random import Random

import pytest

from bluffhouse import Refused
from bluffhouse.table.codes import new_code, read_code
from bluffhouse.table.names import clean_name, told_apart

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "name",
    [
        "Ann",
        "王芳",
        "José",
        "محمد",
        "می‌خواهم",
        "प्रिया",
        "🦊",
        "🏴󠁧󠁢󠁳󠁣󠁴󠁿",
        FAMILY * 24,
        "<b>&'\"",
        "W" * 24,
    ],
)
def test_a_name_is_kept_as_typed(name):
    assert clean_name(name) == name


def test_spaces_accents_and_direction_marks_are_tidied():
    assert clean_name("  Jose\u0301 \n\u202eLuis\u00a0") == "José Luis"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "blank_name"),
        (" \t", "blank_name"),
        ("\u200b\u200d\ufe0f", "blank_name"),
        ("\u3164", "blank_name"),
        ("\u2800", "blank_name"),
        ("\u0301", "blank_name"),
        ("Ann\x1b[2J", "bad_name"),
        ("Ann\0", "bad_name"),
        ("W" * 25, "long_name"),
        ("Z" + "\u0351" * 40, "long_name"),
    ],
)
def test_a_name_that_nobody_could_read_is_refused(name, code):
    with pytest.raises(Refused) as caught:
        clean_name(name)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Ann", "Ann"),
        ("ANN", "ann"),
        ("\u0410nn", "Ann"),
        ("\u041d\u0430l", "Hal"),
        ("A\u200bnn", "Ann"),
        ("Ａｎｎ", "Ann"),
        ("BiII", "Bill"),
        ("B0B", "BOB"),
        ("Arny", "Amy"),
        ("❤\ufe0f", "❤"),
        ("عل\u06cc", "عل\u064a"),
        ("\u06a9ريم", "\u0643ريم"),
        ("مح\u0640مد", "محمد"),
        ("\u05f0לף", "\u05d5\u05d5לף"),
        ("Bi\u05d5\u05d5", "Bill"),
    ],
)
def test_look_alikes_are_told_apart(name, other):
    assert told_apart(name, [other]) == f"{name} 2"
    assert told_apart(other, [name, f"{name} 2"]) == f"{other} 3"


def test_different_names_are_left_alone():
    assert told_apart("Ana", ["Ann", "Anna", "Aña", "安娜"]) == "Ana"
    names = ["محمد", "أحمد", "حسن", "حسين", "سارة", "سمر", "عمر", "דוד", "דן", "רון", "שרה"]
    assert [told_apart(name, set(names) - {name}) for name in names] == names


def test_codes_have_no_vowels_or_look_alikes():
    rng = Random(0)
    assert set("".join(new_code(rng) for _ in range(500))).isdisjoint("AEIOUY" + "LQV")


def test_codes_spell_nothing_rude_and_are_still_many():
    rng = Random(0)
    codes = {new_code(rng) for _ in range(100_000)}
    rude = ["FCK", "CNT", "SHT", "NGR", "FGT", "KKK", "BTCH", "TWT", "MRD", "HDP", "CNM"]
    assert [code for code in codes if any(word in code for word in rude)] == []
    assert len(codes) > 50_000


def test_a_code_that_is_no_longer_given_out_is_still_read():
    assert read_code("fckd") == "FCKD"


@pytest.mark.parametrize("typed", ["kjwt", " K J W T ", "kj-wt", "ＫＪＷＴ", "Kjwt.", "KJWT\u200b"])
def test_a_code_is_accepted_however_it_is_typed(typed):
    assert read_code(typed) == "KJWT"
