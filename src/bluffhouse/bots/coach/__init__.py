"""Reviews a game: what each player could know, what they did, and what it cost them."""

from bluffhouse.bots.coach.choices import Choice
from bluffhouse.bots.coach.judge import Judgement
from bluffhouse.bots.coach.review import Decision, Review, review

__all__ = ["Choice", "Decision", "Judgement", "Review", "review"]
