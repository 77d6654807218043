"""The daily puzzle: five turns, each with one move that is far the least likely to lose the round.

The date alone seeds it, so every server of one version makes the same one.
"""

from datetime import date
from itertools import product
from random import Random
from typing import Literal

from msgspec import Struct

from bluffhouse.bots.bot import choose
from bluffhouse.bots.coach.choices import Choice, choice_of, open_choices, weigh_choices
from bluffhouse.bots.coach.grounds import Grounds, count_dice, count_standing
from bluffhouse.bots.coach.guess import ORDINARY, Temper
from bluffhouse.bots.coach.judge import IN_THE_MIX, guess_of, risk_of
from bluffhouse.bots.coach.position import Position, position
from bluffhouse.bots.coach.rehearsal import lead
from bluffhouse.bots.roster import ADVISER, load_bot
from bluffhouse.rules import Challenge, ClaimMove, Game, View, new_game
from bluffhouse.rules.odds import bid_odds

# No play but going out is among them: none is clearly best against the honest and the liars alike.
Theme = Literal["doubt_bid", "same_face", "new_face", "doubt_play", "go_out"]
# Drawn from these, a day has at most two challenges.
_WITH_DICE: tuple[Theme, ...] = ("doubt_bid", "same_face", "new_face", "same_face", "new_face")
_WITH_CARDS: tuple[Theme, ...] = ("doubt_play", "go_out")
QUESTIONS = 5

# Honest players and liars, each trusting or suspicious, and last of all ordinary ones.
TEMPERS = (*(Temper(*each) for each in product((0.2, 8), (-1.5, 1.5))), ORDINARY)
# Against each of them, a wrong answer loses at least this much more often than the right one.
MARGIN = 0.15
_MOST_WRONG = 3
_REHEARSALS = 80
# No move that is not offered beats the right one by more than this.
_AS_GOOD = 0.03
# A bid that is this near to certainly true or false makes no puzzle.
_TOO_PLAIN = 0.12


class Answer(Struct, frozen=True):
    choice: Choice
    # The chance of losing the round by it: the least and the most over the tempers.
    risk: tuple[float, float]


class Question(Struct, frozen=True):
    theme: Theme
    position: Position
    answers: tuple[Answer, ...]
    right: int
    # The counts behind the standing claim, and behind the right answer if that is a bid.
    standing: Grounds
    raised: Grounds | None


class Puzzle(Struct, frozen=True):
    day: date
    questions: tuple[Question, ...]


def puzzle(day: date) -> Puzzle:
    return Puzzle(day, tuple(question for _, question in puzzle_turns(day)))


def puzzle_turns(day: date) -> list[tuple[Game, Question]]:
    rng = Random(day.toordinal())
    themes = rng.sample(_WITH_CARDS, rng.randint(1, 2))
    themes += rng.sample(_WITH_DICE, QUESTIONS - len(themes))
    rng.shuffle(themes)
    return [_find(theme, rng) for theme in themes]


def _find(theme: Theme, rng: Random) -> tuple[Game, Question]:
    """Regulars play first rounds until one comes to such a turn, and finds the answer itself."""
    regular = load_bot("regular")
    # No challenge is strong in these, so every loss costs the same.
    name, options = ("liars-dice", {}) if theme in _WITH_DICE else ("cards", {"roulette": True})
    while True:
        game = new_game(name, rng.randint(2, 4), options)
        game = game.apply(game.draw(rng.randrange))
        while not game.reveals:
            view = game.view(game.to_move[0])
            move = choose(regular, view, rng)
            if isinstance(move, ClaimMove | Challenge) and not game.forced_move():
                right = choice_of(move, view)
                if _theme(view, right) == theme and (asked := _question(game, theme, right)):
                    return game, asked
            game = game.apply(move)


def _theme(view: View, right: Choice) -> Theme | None:
    """None for a turn that is too plain, or where the theme would not be the reason."""
    if len(view.bids + view.plays) < 2:
        return None
    if view.bids and not _TOO_PLAIN < bid_odds(view, view.bids[-1]) < 1 - _TOO_PLAIN:
        return None
    if right.challenges:
        return "doubt_bid" if view.bids else "doubt_play"
    if right.face:
        theme: Theme = "same_face" if right.face == view.bids[-1].face else "new_face"
        return theme if bid_odds(view, right.bid) >= 0.5 else None
    # A challenge is tempting only once the last player has claimed several cards.
    is_tempted = sum(it.count for it in view.plays if it.seat == view.plays[-1].seat) > 1
    return "go_out" if is_tempted and not right.lies and right.count == len(view.hand) else None


def _question(game: Game, theme: Theme, right: Choice) -> Question | None:
    [seat] = game.to_move
    view = game.view(seat)
    choices = open_choices(view)
    near = [it for it in choices if not it.face or it.count <= view.bids[-1].count + 1]
    # The answer may have equals that differ only in their count, but those are not offered.
    wrong = [it for it in near if _sort_of(it) != _sort_of(right)]
    if right not in near or (right.challenges and len(wrong) < 2):
        return None
    guesses, risks = [], {each: list[float]() for each in (right, *wrong)}
    for temper in TEMPERS:
        guesses.append(guess_of(view, temper))
        for each, found in risks.items():
            found.append(risk_of(view, guesses[-1].play_out(each)))
            if each != right and found[-1] < risks[right][-1] + MARGIN:
                return None
    others = (it for it in choices if it not in risks)
    if any(risk_of(view, guesses[-1].play_out(it)) < risks[right][-1] - _AS_GOOD for it in others):
        return None
    # An answer that cannot lose needs no second opinion.
    may_lose = any(risks[right])
    # The adviser must agree, and nothing that it would let pass is offered as wrong.
    advice = weigh_choices(load_bot(ADVISER), view) if may_lose else {}
    tempting = [it for it in wrong if advice.get(it, 0) < IN_THE_MIX]
    tempting.sort(key=lambda it: (not it.challenges, risks[it][-1]))
    if sum(advice.get(it, 0) for it in wrong) > 0.5 or len(tempting) < min(2, len(wrong)):
        return None
    offered, regular = tempting[:_MOST_WRONG], load_bot("regular")
    if may_lose and lead(view, right, offered, regular, _REHEARSALS, Random(0)) < MARGIN:
        return None
    shown = [it for it in choices if it == right or it in offered]
    return Question(
        theme=theme,
        position=position(game, seat),
        answers=tuple(Answer(it, (min(risks[it]), max(risks[it]))) for it in shown),
        right=shown.index(right),
        standing=count_standing(view),
        raised=count_dice(view, right.bid) if right.face else None,
    )


def _sort_of(choice: Choice) -> tuple[str, int, bool]:
    return choice.do, choice.face, bool(choice.lies)
