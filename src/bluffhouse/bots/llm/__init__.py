"""A language model as a bot, at any endpoint that speaks OpenAI's chat completions."""

from bluffhouse.bots.faults import ModelFailed
from bluffhouse.bots.llm.bot import LanguageModel

__all__ = ["LanguageModel", "ModelFailed"]
