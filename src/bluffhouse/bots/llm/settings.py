"""Which model to ask, where, and how."""

import json
import os
import re
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from msgspec import Meta, Struct

KEY_VARIABLE = "BLUFFHOUSE_API_KEY"
_SET_BY_THE_BOT = {"model", "messages", "stream"}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """No complaint repeats a value, which might be a key in the wrong place."""

    model: Annotated[str, Meta(min_length=1)]
    url: str
    key_env: str | None = None
    # For each try, from connecting to the reply's last byte.
    timeout: Annotated[float, Meta(gt=0, le=86_400)] = 120
    retries: Annotated[int, Meta(ge=0)] = 5
    # How many replies it may give for one move.
    chances: Annotated[int, Meta(ge=1)] = 3
    on_illegal: Literal["random", "stop"] = "random"
    history: Annotated[int, Meta(ge=0)] = 10
    system: str = "You are playing a bluffing game, and you play to win."
    # More fields for each request, such as `temperature`.
    request: dict[str, Any] = {}

    def __post_init__(self) -> None:
        url = urlsplit(self.url)
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise ValueError("`url` must be an address such as http://localhost:11434/v1")
        if "@" in url.netloc or url.query or url.fragment:
            raise ValueError(f"`url` may hold no password or query; a key goes in {KEY_VARIABLE}")
        if taken := _SET_BY_THE_BOT.intersection(self.request):
            raise ValueError(f"`request` may not set `{min(taken)}`")
        json.dumps(self.request)
        if self.key_env is not None and not self.key():
            raise ValueError("`key_env` must name an environment variable that is set")
        if not re.fullmatch(r"[!-~]*", self.key()):
            raise ValueError("the key holds a space, or a character that is not plain ASCII")

    def key(self) -> str:
        return os.environ.get(KEY_VARIABLE if self.key_env is None else self.key_env, "").strip()
