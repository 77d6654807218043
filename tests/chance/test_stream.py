import hmac

import pytest

from bluffhouse.chance import Stream, roll
from tests.samples import cases

KEY = bytes(range(32))


@pytest.mark.parametrize("case", cases("rolls"))
def test_a_key_rolls_its_dice(case):
    assert roll(bytes.fromhex(case["key"]), 6) == case["dice"]


def test_the_stream_runs_on_from_block_to_block():
    stream = Stream(KEY, "deal/1")
    blocks = b"".join(hmac.digest(KEY, b"deal/1:%d" % i, "sha256") for i in range(3))
    assert bytes(stream.below(256) for _ in range(96)) == blocks


def test_bytes_that_would_be_unfair_are_skipped():
    raw, skipping = Stream(KEY, "x"), Stream(KEY, "x")
    kept = [byte for byte in (raw.below(256) for _ in range(200)) if byte < 129]
    assert [skipping.below(129) for _ in kept] == kept


@pytest.mark.parametrize("n", [0, 257])
def test_one_byte_cannot_choose_among(n):
    with pytest.raises(ValueError, match="1 to 256"):
        Stream(KEY, "x").below(n)
