"""The strongest bot: a small network plays the round, and everybody's health sets the stakes."""

from collections.abc import Mapping
from pathlib import Path

from bluffhouse.bots.facts import dealt_sizes
from bluffhouse.bots.regular import Regular
from bluffhouse.bots.shark import cards, dice, stakes
from bluffhouse.bots.shark.duel import solved_moves
from bluffhouse.bots.shark.network import CHALLENGE, WEIGHTS, Network
from bluffhouse.rules import SeatMove, View
from bluffhouse.rules.odds import terms_of
from bluffhouse.rules.rounds.cards import CardTerms
from bluffhouse.rules.rounds.dice import DICE_EACH, DiceTerms

_MOST_PLAYERS_OF_SIFTER = 4


class Shark:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.networks = {path.stem: Network.load(path) for path in weights.glob("*.npz")}

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        if view.phase == "vote":
            return stakes.weigh_vote(view)
        name = _network_for(view)
        if name is None:
            return Regular().weigh(view)
        if name != "cards" and view.hand_sizes == (1, 1):
            return solved_moves(view)
        read, move_of = (cards.read, cards.play_of) if name == "cards" else (dice.read, dice.bid_of)
        situation = read(view)
        opinion = self.networks[name].judge(situation)
        policy = opinion.in_earnest()
        odds: dict[SeatMove, float] = {}
        for move, p in zip(situation.moves[policy > 0], policy[policy > 0], strict=True):
            if move == CHALLENGE:
                odds[stakes.best_challenge(view, opinion.truth[CHALLENGE].item())] = float(p)
            else:
                odds[move_of(view, int(move))] = float(p)
        total = sum(odds.values())
        return {move: p / total for move, p in odds.items()}


def _network_for(view: View) -> str | None:
    """None unless the round is one that a network was trained on: plain terms, and full hands."""
    terms, sizes = terms_of(view), [size for size in dealt_sizes(view) if size]
    if set(sizes) != {terms.hand_size}:
        return None
    if terms == CardTerms():
        return "cards"
    if terms == DiceTerms() and len(sizes) <= _MOST_PLAYERS_OF_SIFTER:
        return "sifter"
    is_plain = terms == DiceTerms(terms.hand_size, view.wild) and terms.hand_size <= DICE_EACH
    return "liars-dice" if is_plain else None
