"""Table codes, and the tokens that name people."""

import unicodedata
from base64 import urlsafe_b64encode
from hashlib import sha256
from random import Random

# No vowels, so no words; and no L, Q, V or Y, which pass for I, O, U and V.
LETTERS = "BCDFGHJKMNPRSTWXZ"
CODE_LENGTH = 4


def new_code(rng: Random, length: int = CODE_LENGTH) -> str:
    return "".join(rng.choices(LETTERS, k=length))


def read_code(typed: str) -> str:
    """The code that somebody meant, whatever the case, width, spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def new_secret(rng: Random) -> str:
    """144 bits that are safe in a URL's path: a token, or a game's id."""
    return urlsafe_b64encode(rng.randbytes(18)).decode()


def token_hash(token: str) -> str:
    """All that a table keeps of a token."""
    return sha256(token.encode()).hexdigest()
