"""Opponents, and the tools that measure and teach."""

from bluffhouse.bots.bot import Bot, choose
from bluffhouse.bots.rivals import RIVALS
from bluffhouse.bots.roster import ADVISER, BUILT_IN, TABLE_DEFAULT, load_bot

__all__ = ["ADVISER", "BUILT_IN", "RIVALS", "TABLE_DEFAULT", "Bot", "choose", "load_bot"]
