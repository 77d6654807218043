"""The strongest bot: a small network plays the round, and everybody's health sets the stakes."""

from collections.abc import Mapping
from pathlib import Path

from bluffhouse.bots.shark import cards, dice, stakes
from bluffhouse.bots.shark.duel import is_solved, solved_moves
from bluffhouse.bots.shark.network import CHALLENGE, WEIGHTS, Network
from bluffhouse.rules import SeatMove, View
from bluffhouse.rules.rounds.dice import DICE_EACH


class Shark:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.networks = {path.stem: Network.load(path) for path in weights.glob("*.npz")}

    def weigh(self, view: View) -> Mapping[SeatMove, float]:
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        if view.phase == "vote":
            return stakes.weigh_vote(view)
        if is_solved(view):
            return solved_moves(view)
        read, move_of = (cards.read, cards.play_of) if view.suit else (dice.read, dice.bid_of)
        choice = read(view)
        verdict = self.networks[_network_for(view)].judge(choice)
        policy = verdict.in_earnest()
        odds: dict[SeatMove, float] = {}
        for move, p in zip(choice.moves[policy > 0], policy[policy > 0], strict=True):
            if move == CHALLENGE:
                odds[stakes.best_challenge(view, verdict.truth[CHALLENGE].item())] = float(p)
            else:
                odds[move_of(view, int(move))] = float(p)
        total = sum(odds.values())
        return {move: p / total for move, p in odds.items()}


def _network_for(view: View) -> str:
    like_sifter = view.players <= 4 and view.wild and len(view.hand) == DICE_EACH
    return "sifter" if view.game == "liars-dice" and like_sifter else view.game
