"""Table codes, and the tokens that name people."""

import re
import unicodedata
from base64 import urlsafe_b64encode
from hashlib import sha256
from random import Random

# No vowels, so no words; and no L, Q, V or Y, which pass for I, O, U and V.
LETTERS = "BCDFGHJKMNPRSTWXZ"
CODE_LENGTH = 4
# What still reads as an oath or a slur without its vowels: in English, Spanish, then pinyin.
_RUDE = re.compile(
    "FC?K|FC[CN]|PHK|[CK]NT|SH[TZ]|BT?CH|BSTD|[CD]C?K|TWT|WNK|PSS|CRP|DMN|WHR|JZZ|PRN|SX|XXX|WTF"
    "|STF|GTF|NGG|NGR|NGZ|FG[GST]|KKK|KKS|NZS|CHNK|SPC|WTBK|RTRD|TRD|TRNN|SPZ"
    "|MRD|JDR|CBRN|PNDJ|HDP|MRCN|CHNG|[CP]TM"
    "|SB|CNM|[NT]MD|NMB|MMP"
)


def new_code(rng: Random, length: int = CODE_LENGTH) -> str:
    while _RUDE.search(code := "".join(rng.choices(LETTERS, k=length))):
        pass
    return code


def read_code(typed: str) -> str:
    """The code that somebody meant, whatever the case, width, spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def new_secret(rng: Random) -> str:
    """144 bits that are safe in a URL's path: a token, or a game's id."""
    return urlsafe_b64encode(rng.randbytes(18)).decode()


def token_hash(token: str) -> str:
    """All that a table keeps of a token."""
    return sha256(token.encode()).hexdigest()
