"""A finished game as the replay page tells it: step by step, with its honours."""

from bluffhouse.story.steps import Story, story

__all__ = ["Story", "story"]
