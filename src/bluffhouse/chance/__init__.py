"""The keyed generator, the dealer, and the commitments that make both checkable."""

from bluffhouse.chance.dealer import SALT_BYTES, Dealer, commitment, game_key
from bluffhouse.chance.stream import KEY_BYTES, Stream, roll

__all__ = ["KEY_BYTES", "SALT_BYTES", "Dealer", "Stream", "commitment", "game_key", "roll"]
