"""Checks that a record's deals and spins were fixed before its first vote."""

import re

from bluffhouse.chance import KEY_BYTES, SALT_BYTES, Dealer, commitment, game_key
from bluffhouse.records.record import Record
from bluffhouse.rules.awaits import Chance


def find_unfairness(record: Record) -> str | None:
    """Why the record does not verify, or None when it does. Refuses an illegal record."""
    fair = record.fair
    if fair is None:
        return "The record has no `fair` section, so there is nothing to check it against."
    if not _is_hex(fair.seed, KEY_BYTES):
        return f"The seed is not {KEY_BYTES} bytes in hex."
    if not all(_is_hex(salt, SALT_BYTES) for salt in fair.salts):
        return f"A salt is not {SALT_BYTES} bytes in hex."
    if len(fair.salts) > record.players:
        return "There are more salts than players."
    seed = bytes.fromhex(fair.seed)
    if commitment(seed) != fair.commitment.lower():
        return "The seed does not match the commitment."
    dealer = Dealer(game_key(seed, map(bytes.fromhex, fair.salts)))
    record.replay()
    for index, (game, move, _) in enumerate(record.steps()):
        if isinstance(game.awaits, Chance) and move != dealer.move(game):
            return (
                f"The {game.phase} of round {game.rounds + 1} (move {index}) "
                "is not the one that the seed and salts give."
            )
    return None


def _is_hex(text: str, size: int) -> bool:
    return re.fullmatch(f"[0-9a-fA-F]{{{2 * size}}}", text) is not None
