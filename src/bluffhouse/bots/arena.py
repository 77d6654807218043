"""Bots play whole games by the real rules, and the results come with their margins of error."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random

from msgspec import Struct

from bluffhouse.bots.bot import Bot, choose
from bluffhouse.bots.entrants import find_bot
from bluffhouse.bots.faults import error_words, position_words
from bluffhouse.bots.roster import BUILT_IN
from bluffhouse.bots.transcripts import Exchange, Tally, listening, write_down
from bluffhouse.bots.workers import as_finished
from bluffhouse.records import MadeBy, Record
from bluffhouse.refusal import Refused
from bluffhouse.rules import Game, Move, Options, new_game

Z95 = 1.959964


class Match(Struct, frozen=True):
    game: str
    # One name for each seat, clockwise; or in a league, as many as there are.
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    options: Options = {}
    # Where a game that never ends is stopped.
    rounds: int = 20
    # Makes it a league, at tables of this size.
    seats: int | None = None
    # The file to which language models' exchanges are added.
    transcripts: str | None = None

    def sitting(self, number: int) -> list[int]:
        """By seat, which bot plays in that game. Each game moves everybody on by a seat.

        So in a lap of as many games as there are bots, each bot has each seat once. A league
        draws a new order for every lap, which changes who meets whom and who follows whom.
        """
        order = list(range(len(self.bots)))
        if self.seats:
            Random(f"{self.seed}/{number // len(order)}/order").shuffle(order)
        return [order[(seat - number) % len(order)] for seat in range(self.seats or len(order))]


class Outcome(Struct, frozen=True):
    """One game. Bots are numbered as the match lists them, wherever they sat."""

    winner: int | None
    # Round by round.
    losers: tuple[tuple[int, ...], ...]
    # How many rounds were begun before anybody was out.
    full_rounds: int
    record: Record | None = None
    number: int = 0
    # From first place to last, if the game had an end.
    ranking: tuple[int, ...] = ()
    # For each bot that asked a language model.
    tallies: dict[int, Tally] = {}


class Share(Struct, frozen=True):
    count: int
    of: int
    share: float
    # The 95% interval.
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


class Standing(Struct, frozen=True):
    bot: str
    games_won: Share | None
    # Of the rounds at a full table. Later ones would flatter whoever is out first.
    rounds_lost: Share


def play_game(match: Match, bots: Sequence[Bot], number: int) -> Outcome:
    """Each game has seeds of its own."""
    chance, whim = (Random(f"{match.seed}/{number}/{use}") for use in ("chance", "bots"))
    sitting = match.sitting(number)
    game, full_rounds = new_game(match.game, len(sitting), match.options), 0
    moves: list[Move] = []
    forced = []
    tallies: dict[int, Tally] = {}

    def hear(who: int, exchange: Exchange) -> None:
        tallies[who] = tallies.get(who, Tally()) + Tally.of(exchange)
        if match.transcripts:
            about = {"seed": match.seed, "number": number, "bot": match.bots[who]}
            write_down(match.transcripts, exchange, **about)

    while not game.over and (game.has_an_end or game.rounds < match.rounds):
        everybody_in = all(game.playing)
        if game.forced_move():
            forced.append(len(moves))
        if game.to_move:
            who = sitting[game.to_move[0]]
            try:
                with listening(partial(hear, who)):
                    move, game = _after_move(game, bots[who], whim)
            except Refused as fault:
                which = f"In game {number + 1} of seed {match.seed}, the bot {match.bots[who]!r}"
                where = position_words(game.view(game.to_move[0]))
                raise Refused(fault.code, f"{which} {fault} {where}") from fault.__cause__
        else:
            move = game.draw(chance.randrange)
            game = game.apply(move)
        moves.append(move)
        if everybody_in:
            full_rounds = len(game.reveals)
    names = tuple(match.bots[who] for who in sitting)
    record = Record(
        game=match.game,
        players=game.players,
        options=dict(game.options),
        names=names,
        bots=tuple(name if name in BUILT_IN else None for name in names),
        moves=tuple(moves),
        made_by=MadeBy(rules=tuple(forced)) if forced else None,
    )
    losers = tuple(tuple(sitting[seat] for seat in each.losers) for each in game.reveals)
    winner = None if game.winner is None else sitting[game.winner]
    ranking = tuple(who for _, who in sorted(zip(game.places or (), sitting, strict=False)))
    return Outcome(winner, losers, full_rounds, record, number, ranking, tallies)


def _after_move(game: Game, bot: Bot, whim: Random) -> tuple[Move, Game]:
    view = game.view(game.to_move[0])
    try:
        move = game.forced_move() or choose(bot, view, whim)
    except Exception as error:
        raise Refused("bad_move", f"failed: {error_words(error)}.") from error
    # Whatever it is, a move for another seat or for chance is never the bot's to make.
    if getattr(move, "seat", None) != view.seat:
        raise Refused("bad_move", f"chose {move!r}, not a move for its seat.")
    try:
        return move, game.apply(move)
    except Refused as refusal:
        raise Refused(refusal.code, f"chose {move}: {refusal.message}") from None


def play_match(match: Match, jobs: int = 1) -> Iterator[Outcome]:
    """The outcomes in order, the same however many processes play them."""
    early: dict[int, Outcome] = {}
    due = 0
    for outcome in play_games(match, range(match.games), jobs):
        early[outcome.number] = outcome
        while due in early:
            yield early.pop(due)
            due += 1


def play_games(match: Match, numbers: Sequence[int], jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes as they come."""
    return as_finished(partial(_play_by_name, match), numbers, jobs)


def _play_by_name(match: Match, number: int) -> Outcome:
    return play_game(match, [find_bot(name) for name in match.bots], number)


def standings(match: Match, outcomes: Sequence[Outcome]) -> list[Standing]:
    ones, rounds = [1] * len(outcomes), [each.full_rounds for each in outcomes]
    ended = all(each.winner is not None for each in outcomes)
    losers = [sum(each.losers[: each.full_rounds], ()) for each in outcomes]
    return [
        Standing(
            name,
            share_of([each.winner == bot for each in outcomes], ones) if ended else None,
            share_of([each.count(bot) for each in losers], rounds),
        )
        for bot, name in enumerate(match.bots)
    ]


def share_of(counts: Sequence[int], totals: Sequence[int]) -> Share:
    """Wilson's interval, from a count and a total for each game. The rounds of one game are not
    independent, so the interval widens by as much as the games differ more than chance explains."""
    count, total = sum(counts), sum(totals)
    share = count / total
    spread = sum((hits - share * tries) ** 2 for hits, tries in zip(counts, totals, strict=True))
    independent = total * share * (1 - share)
    pull = Z95**2 / total * (spread / independent if spread > independent else 1)
    middle = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Share(count, total, share, max(0.0, middle - margin), min(1.0, middle + margin))
