"""A game with all hands open, worked out step by step so that the page need apply no rule."""

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.records import Maker, Record
from bluffhouse.rules import (
    Bid,
    ChanceMove,
    ClaimMove,
    Deal,
    EndingMove,
    Game,
    Hand,
    Options,
    Pass,
    Side,
    Slices,
    Suit,
    Vote,
)
from bluffhouse.rules.penalties.penalty import PenaltyKind
from bluffhouse.rules.rounds.round import Round, RoundKind
from bluffhouse.rules.verdict import Payment, Truth
from bluffhouse.story.honours import Honour, honours


class OpenHand(Struct, frozen=True):
    """Dice or cards, and for each whether it counts toward the standing bid, or is true."""

    pieces: Hand
    counted: tuple[bool, ...]
    # What they add to the count, which a house rule may make more or less than those counted.
    worth: int = 0


class OpenClaim(Struct, frozen=True):
    """The standing bid or play, and the truth about it."""

    seat: int
    count: int
    face: int | None
    cards: OpenHand | None
    found: int
    bluff: bool
    zhai: bool = False


class StoryRound(Struct, frozen=True):
    suit: Suit | None
    # By seat; None for a player who is out, and in a game without votes.
    votes: tuple[Side | None, ...]
    wheel: Slices | None
    # By seat: who made the vote, if its person did not.
    votes_by: tuple[Maker | None, ...]
    # By seat: whether that player was dealt in.
    playing: tuple[bool, ...]
    # A house rule in force for this round alone, whether ones are wild, and the cups left by seat.
    twist: str | None = None
    wild: bool = True
    cups: tuple[int, ...] | None = None


class StoryStep(Struct, frozen=True):
    """A move and the table just after it. Votes show with the deal, and a pass with its play."""

    # The index in the record's moves.
    index: int
    # From 1.
    round: int
    move: ChanceMove | ClaimMove | EndingMove
    hands: tuple[OpenHand, ...]
    health: tuple[int, ...] | None
    claim: OpenClaim | None
    # From the challenge or the call on.
    losers: tuple[int, ...] = ()
    forced: bool = False
    # What losers have paid with this move, and its sum.
    paid: tuple[Payment, ...] = ()
    damage: int = 0
    # Who made the move, if its seat's person did not.
    made_by: Maker | None = None
    # The seat that won a die back with this move.
    rewarded: int | None = None


class Story(Struct, frozen=True):
    game: str
    options: Options
    round_kind: RoundKind
    penalty: PenaltyKind
    names: tuple[str | None, ...]
    full_health: int | None
    rounds: tuple[StoryRound, ...]
    steps: tuple[StoryStep, ...]
    winner: int | None
    places: tuple[int, ...] | None
    honours: tuple[Honour, ...]
    # By seat: the kind of bot that began the game there.
    bots: tuple[str | None, ...]
    # A stand-in or a replacement made most of the winning seat's moves.
    won_by_bot: bool


def story(record: Record) -> Story:
    played, makers = list(record.steps()), record.makers()
    end = played[-1][-1] if played else record.replay()
    rounds: list[StoryRound] = []
    steps: list[StoryStep] = []
    votes_by: dict[int, Maker | None] = {}
    for index, (before, move, game) in enumerate(played):
        by = "rules" if before.forced_move() else makers.get(index)
        if isinstance(move, Vote):
            votes_by[move.seat] = by
            continue
        if isinstance(move, Deal):
            rounds.append(_round(game, votes_by))
            votes_by = {}
        if isinstance(move, Deal | ClaimMove) and game.round:
            hands, claim = _open_table(game.round)
            steps.append(StoryStep(index, len(rounds), move, hands, game.health, claim, made_by=by))
        elif game.verdict and not isinstance(move, Pass):
            paid = game.paid_since(before)
            step = replace(steps[-1], index=index, move=move, health=game.health, made_by=by)
            step = replace(step, losers=game.verdict.losers, forced=game.verdict.forced)
            step = replace(step, rewarded=game.verdict.victor if game.verdict.rewarded else None)
            steps.append(replace(step, paid=paid, damage=sum(each.lost for each in paid)))
    return Story(
        game=record.game,
        options=end.options,
        round_kind=end.rules.terms.kind,
        penalty=end.penalty.kind,
        names=record.names or (None,) * record.players,
        full_health=end.rules.lives if end.health else None,
        rounds=tuple(rounds),
        steps=tuple(steps),
        winner=end.winner,
        places=end.places,
        honours=honours(record, played),
        bots=record.bots or (None,) * record.players,
        won_by_bot=end.winner is not None and record.played_by_bot(end.winner),
    )


def _round(game: Game, votes_by: dict[int, Maker | None]) -> StoryRound:
    seats, seen = range(game.players), game.view(None)
    votes = tuple(game.view(seat).vote for seat in seats)
    by, rules = tuple(map(votes_by.get, seats)), (seen.twist, seen.wild, seen.cups)
    return StoryRound(seen.suit, votes, seen.wheel, by, game.playing, *rules)


def _open_table(current: Round) -> tuple[tuple[OpenHand, ...], OpenClaim | None]:
    truth, hands = current.truth(), []
    for seat, hand in enumerate(current.hands):
        counted = current.counted(hand)
        shown = [it for it in truth.shown if (it.seat, it.pieces) == (seat, hand)] if truth else []
        hands.append(OpenHand(hand, counted, shown[0].worth if shown else sum(counted)))
    return tuple(hands), _claim(truth) if truth else None


def _claim(truth: Truth) -> OpenClaim:
    claim, [shown, *_] = truth.claim, truth.shown
    face, zhai = (claim.face, claim.zhai) if isinstance(claim, Bid) else (None, False)
    cards = None if face else OpenHand(shown.pieces, shown.counted, shown.worth)
    return OpenClaim(claim.seat, truth.claimed, face, cards, truth.found, truth.bluff, zhai)
