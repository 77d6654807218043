"""Checks the daily puzzle against real bots, which had no part in working out its figures.

    scripts/uv run python benchmarks/puzzles.py [DAYS [DEALS]]

For each question, the hidden hands are dealt again as a kind of bot would hold them, given the
claims so far. Then that kind of bot plays each answer out, and the regular takes the asker's seat.
"""

import sys
import time
from collections import Counter
from datetime import date, timedelta
from math import prod
from random import Random
from statistics import fmean, median

from bluffhouse import Bid, Bot, Deal, Game, Play, choose, load_bot, new_game
from bluffhouse.bots.coach.choices import Choice, choice_of, weigh_choices
from bluffhouse.bots.coach.puzzle import Question, puzzle_turns
from bluffhouse.bots.facts import unseen_cards
from bluffhouse.rules import Pass, View

OPPONENTS = "novice", "regular", "shark"
# So that claims which this bot would never make can still be explained.
WHIM = 0.01


def replayed(view: View, deal: Deal, bot: Bot | None, rng: Random) -> tuple[Game, list[float]]:
    """The same claims from other hands and, by seat, how likely that bot was to make them."""
    game = new_game(view.game, view.players, view.options).apply(deal)
    likelihood, mine = [1.0] * view.players, iter(view.played)
    for claim in view.bids or view.plays:
        seen = game.view(claim.seat)
        is_read = bot and claim.seat != view.seat
        odds = weigh_choices(bot, seen) if bot and is_read else {}
        moves: list[Bid | Play] = [claim] if isinstance(claim, Bid) else []
        if claim.seat == view.seat and not moves:
            moves = [Play(claim.seat, next(mine))]
        plays = (it for it in seen.legal if isinstance(it, Play) and len(it.cards) == claim.count)
        alike = {choice_of(move, seen): move for move in moves or plays}
        weights = [odds.get(choice, 0) + WHIM / len(alike) for choice in alike]
        likelihood[claim.seat] *= sum(weights)
        game = game.apply(rng.choices(list(alike.values()), weights)[0])
    return game, likelihood


def likely_games(view: View, bot: Bot, deals: int, rng: Random) -> list[Game]:
    dealt = []
    for _ in range(2 * deals):
        pool = rng.choices(range(1, 7), k=5 * view.players) if view.bids else unseen_cards(view)
        pieces = iter(rng.sample(pool, len(pool)))
        hands = [
            sum(view.played, view.hand) if seat == view.seat else [next(pieces) for _ in range(5)]
            for seat in range(view.players)
        ]
        dealt.append(Deal(tuple(map(tuple, hands)), view.suit))
    games, likelihoods = zip(*(replayed(view, deal, bot, rng) for deal in dealt), strict=True)
    if view.plays:
        return rng.choices(games, list(map(prod, likelihoods)), k=deals)
    # Hands of dice are independent, so each is drawn by its own likelihood.
    by_seat = [
        rng.choices([deal.hands[seat] for deal in dealt], weights, k=deals)
        for seat, weights in enumerate(zip(*likelihoods, strict=True))
    ]
    return [replayed(view, Deal(hands), None, rng)[0] for hands in zip(*by_seat, strict=True)]


def loses(game: Game, choice: Choice, bot: Bot, rng: Random) -> bool:
    [me] = game.to_move
    view = game.view(me)
    moves = (it for it in view.legal if not isinstance(it, Pass))
    game = game.apply(next(it for it in moves if choice_of(it, view) == choice))
    while not game.reveals:
        [seat] = game.to_move
        game = game.apply(choose(load_bot("regular") if seat == me else bot, game.view(seat), rng))
    return me in game.reveals[0].losers


def lead(game: Game, question: Question, bot: Bot, deals: int, rng: Random) -> float:
    """How much less often the right answer loses than the best of the wrong ones."""
    games = likely_games(game.view(question.position.seat), bot, deals, rng)
    risks = [fmean(loses(each, it.choice, bot, rng) for each in games) for it in question.answers]
    right = risks.pop(question.right)
    return min(risks) - right


def main(days: int = 6, deals: int = 100) -> None:
    rng, turns, seconds = Random(1), [], []
    for day in range(days):
        started = time.process_time()
        turns += puzzle_turns(date(2027, 1, 1) + timedelta(day))
        seconds.append(time.process_time() - started)
    print(f"{days} puzzles: {median(seconds):.1f} s of CPU each, and at most {max(seconds):.1f} s")
    print(dict(Counter(question.theme for _, question in turns)))
    for name in OPPONENTS if deals else ():
        leads = [(lead(*turn, load_bot(name), deals, rng), turn[1].theme) for turn in turns]
        upsets = [f"{theme} {by:.0%}" for by, theme in leads if by <= 0]
        print(
            f"Against {name}: best in {len(leads) - len(upsets)} of {len(leads)}, "
            f"by a median of {median(by for by, _ in leads):.0%}. Not best: {upsets}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
