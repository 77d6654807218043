"""From a seed and the players' salts to every deal and spin of a game."""

import secrets
from collections.abc import Iterable
from hashlib import sha256

from bluffhouse.chance.stream import KEY_BYTES, Stream
from bluffhouse.rules import ChanceMove, Game
from bluffhouse.rules.awaits import Chance

SALT_BYTES = 16


def commitment(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def game_key(seed: bytes, salts: Iterable[bytes]) -> bytes:
    return sha256(seed + b"".join(salts)).digest()


class Dealer:
    """Makes chance's moves. The same 32-byte key always gives the same ones."""

    def __init__(self, key: bytes | None = None) -> None:
        self._key = secrets.token_bytes(KEY_BYTES) if key is None else key

    def move(self, game: Game) -> ChanceMove:
        # Unless it is chance's move, the game refuses before anything is drawn.
        label = awaits.label if isinstance(awaits := game.awaits, Chance) else ""
        return game.draw(Stream(self._key, label).below)
