"""The games as PettingZoo environments. Needs the `pettingzoo` extra."""

from bluffhouse.bots.pettingzoo.encoding import action_of, move_of, observe
from bluffhouse.bots.pettingzoo.environment import env

__all__ = ["action_of", "env", "move_of", "observe"]
