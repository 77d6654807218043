"""Plays choices out against real bots: slower than a guess, and quite independent of it.

The hidden hands are dealt again as such bots would hold them, given the claims so far. The regular
takes the asker's later turns. The round must be the first of a game that has no votes.
"""

from collections.abc import Sequence
from itertools import islice
from math import prod
from random import Random
from statistics import fmean

from bluffhouse.bots.bot import Bot, choose
from bluffhouse.bots.coach.choices import Choice, choice_of, weigh_choices
from bluffhouse.bots.facts import dealt_sizes, unseen_cards
from bluffhouse.bots.roster import load_bot
from bluffhouse.rules import Bid, Deal, Game, Pass, Play, View, new_game
from bluffhouse.rules.rounds.bidding import FACES

# So that claims which this bot would never make can still be explained.
_WHIM = 0.01


def lead(
    view: View, right: Choice, wrong: Sequence[Choice], bot: Bot, deals: int, rng: Random
) -> float:
    """How much less often `right` loses the round than the best of `wrong`, against such bots."""
    games = _likely_games(view, bot, deals, rng)
    risks = [fmean(_loses(game, it, bot, rng) for game in games) for it in (right, *wrong)]
    return min(risks[1:]) - risks[0]


def _replayed(view: View, deal: Deal, bot: Bot | None, rng: Random) -> tuple[Game, list[float]]:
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
        weights = [odds.get(choice, 0) + _WHIM / len(alike) for choice in alike]
        likelihood[claim.seat] *= sum(weights)
        game = game.apply(rng.choices(list(alike.values()), weights)[0])
    return game, likelihood


def _likely_games(view: View, bot: Bot, deals: int, rng: Random) -> list[Game]:
    dealt, sizes = [], dealt_sizes(view)
    for _ in range(2 * deals):
        pool = rng.choices(FACES, k=sum(sizes)) if view.bids else unseen_cards(view)
        pieces = iter(rng.sample(pool, len(pool)))
        hands = [
            sum(view.played, view.hand) if seat == view.seat else islice(pieces, size)
            for seat, size in enumerate(sizes)
        ]
        dealt.append(Deal(tuple(map(tuple, hands)), view.suit))
    games, likelihoods = zip(*(_replayed(view, deal, bot, rng) for deal in dealt), strict=True)
    if view.plays:
        return rng.choices(games, list(map(prod, likelihoods)), k=deals)
    # Hands of dice are independent, so each is drawn by its own likelihood.
    by_seat = [
        rng.choices([deal.hands[seat] for deal in dealt], weights, k=deals)
        for seat, weights in enumerate(zip(*likelihoods, strict=True))
    ]
    return [_replayed(view, Deal(hands), None, rng)[0] for hands in zip(*by_seat, strict=True)]


def _loses(game: Game, choice: Choice, bot: Bot, rng: Random) -> bool:
    [me] = game.to_move
    view = game.view(me)
    moves = (it for it in view.legal if not isinstance(it, Pass))
    game = game.apply(next(it for it in moves if choice_of(it, view) == choice))
    while not game.reveals:
        [seat] = game.to_move
        game = game.apply(choose(load_bot("regular") if seat == me else bot, game.view(seat), rng))
    return me in game.reveals[0].losers
