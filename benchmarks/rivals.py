"""The rivals' ladder, bluffs and tells, and their games against players who never challenge.

`python -m benchmarks.rivals` measures them all. Every interval is a 95% one.
"""

import argparse
from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from itertools import permutations
from math import hypot
from random import Random

from msgspec.structs import replace

from benchmarks.meek import MEEK
from benchmarks.sampling import Mean, mean_of, played
from bluffhouse import Bid, Bot, Game, Play, View, load_bot
from bluffhouse.bots import RIVALS
from bluffhouse.bots.arena import share_of
from bluffhouse.bots.rivals import Rival, cards, dice
from bluffhouse.bots.rivals.manner import is_bluff
from bluffhouse.rules.rounds.bidding import FACES
from bluffhouse.rules.rounds.cards import DECK

GAMES = ("cards", "sifter")
FIELD = ("novice", *RIVALS, "shark")
LADDER_GAMES = 700
# Every never-challenger is tried, and the one that places best plays more games, afresh.
TRIAL_GAMES, MEEK_GAMES = 10, 60
SIZES = (1, 2, 3)


class Tally:
    """Values under keys, each with the game that it came from."""

    def __init__(self) -> None:
        self._seen = defaultdict[Hashable, list[tuple[int, float]]](list)

    def add(self, game: int, value: float, *key: Hashable) -> None:
        self._seen[key].append((game, value))

    def mean(self, *key: Hashable) -> Mean:
        return mean_of(*zip(*self._seen[key] or [(0, float("nan"))], strict=True))

    def gap(self, *key: Hashable) -> Mean:
        """Between bluffs and other claims."""
        bluffs, others = self.mean(*key, True), self.mean(*key, False)
        return Mean(bluffs.value - others.value, hypot(bluffs.margin, others.margin))


def ladder(name: str, games: int, seed: int) -> None:
    """Tables of four, drawn at random from the field."""
    rng, tally = Random(f"ladder/{name}/{seed}"), Tally()
    for number in range(games):
        table = rng.sample(FIELD, 4)
        for game, move in played(name, table, rng):
            if isinstance(move, Bid | Play) and table[move.seat] in RIVALS:
                watch_claim(tally, number, table[move.seat], game, move)
        assert game.places
        for (bot, place), (_, other) in permutations(zip(table, game.places, strict=True), 2):
            tally.add(number, place < other, bot, "ahead")
            tally.add(number, place == 1, bot, "won")
    print(f"\n{name}, {games} games\n\n{'':8} {'Finishes ahead':>15} {'Wins':>10}")
    for bot in FIELD:
        ahead, won = (f"{tally.mean(bot, what):.0%}" for what in ("ahead", "won"))
        print(f"{bot:8} {ahead:>15} {won:>10}")
    print_bluffs(tally)


def watch_claim(tally: Tally, number: int, name: str, game: Game, claim: Bid | Play) -> None:
    rival, view = load_bot(name), game.view(claim.seat)
    assert isinstance(rival, Rival)
    rng = Random(f"{number}/{game.rounds}/{view.bids or view.plays}")
    bluff, size = is_bluff(view, claim), (cards if view.suit else dice).kind_of(view, claim).size
    tally.add(number, bluff, name, "size", size)
    pause = rival.hesitation(view, claim)
    tally.add(number, pause, name, "pause", bluff)
    # A hard spot, which everybody can see, brings both long pauses and bluffs. That is no tell.
    tally.add(number, pause - rival.hesitation(*redealt(view, claim, rng)), name, "leak", bluff)
    tally.add(number, rival.remark(view, claim, rng) is not None, name, "emote", bluff)


def redealt(view: View, claim: Bid | Play, rng: Random) -> tuple[View, Bid | Play]:
    """What would look the same to the table, made from a hand drawn at random."""
    if isinstance(claim, Bid):
        return replace(view, hand=tuple(rng.choices(FACES, k=len(view.hand)))), claim
    hand = tuple(rng.sample(DECK, len(view.hand)))
    return replace(view, hand=hand), replace(claim, cards=hand[: len(claim.cards)])


def print_bluffs(tally: Tally) -> None:
    headings = "hesitation", "from the hand", "emotes"
    print(f"\n{'':8} {'Bluffs, by size of claim':^32} {'With a bluff, more':^41}")
    print(f"{'':8}", *(f"{size:>10}" for size in SIZES), *(f"{each:>13}" for each in headings))
    for bot in RIVALS:
        rates = [f"{tally.mean(bot, 'size', size):.0%}".rjust(10) for size in SIZES]
        gaps = [f"{tally.gap(bot, what):.2f}".rjust(13) for what in ("pause", "leak", "emote")]
        print(f"{bot:8}", *rates, *gaps)


def places(name: str, player: Bot, rival: str, games: int, rng: Random) -> list[int]:
    """Of one player against three of a rival, from each seat in turn."""
    taken = []
    for number in range(games):
        table: list[str | Bot] = [rival] * 4
        table[number % 4] = player
        [(game, _)] = deque(played(name, table, rng), maxlen=1)
        assert game.places
        taken.append(game.places[number % 4])
    return taken


def never_challenging(name: str, rivals: Sequence[str], scale: float, seed: int) -> None:
    trials, games = (max(4, round(each * scale)) for each in (TRIAL_GAMES, MEEK_GAMES))
    players = {kind: make() for kind, make in MEEK.items()}
    print(f"\n{name}: the best of {len(players)} who never challenge, in {games} games")
    for rival in rivals:
        rng = Random(f"meek/{name}/{rival}/{seed}")
        best = min(players, key=lambda kind: sum(places(name, players[kind], rival, trials, rng)))
        won = [place == 1 for place in places(name, players[best], rival, games, rng)]
        print(f"  against three of {rival:8} {best:8} wins {share_of(won, [1] * games)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", default=GAMES, choices=(*GAMES, "dudo"))
    parser.add_argument("--only", choices=("ladder", "meek"))
    asked = parser.parse_args()
    for name in asked.games:
        if asked.only != "meek":
            ladder(name, max(1, round(LADDER_GAMES * asked.scale)), asked.seed)
        if asked.only != "ladder":
            never_challenging(name, RIVALS, asked.scale, asked.seed)


if __name__ == "__main__":
    main()
