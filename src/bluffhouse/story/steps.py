"""A game with all hands open, worked out step by step for a page that knows no rules."""

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.records import Maker, Record
from bluffhouse.rules import Bid, Challenge, Deal, Game, Hand, Play, Side, Slices, Spin, Suit, Vote
from bluffhouse.story.honours import Honour, honours


class OpenHand(Struct, frozen=True):
    """Dice or cards, and for each whether it counts toward the standing bid, or is true."""

    pieces: Hand
    counted: tuple[bool, ...]


class OpenClaim(Struct, frozen=True):
    """The standing bid or play, and the truth about it."""

    seat: int
    count: int
    face: int | None
    cards: OpenHand | None
    found: int
    bluff: bool


class StoryRound(Struct, frozen=True):
    suit: Suit | None
    # By seat; None for a player who is out.
    votes: tuple[Side | None, ...]
    wheel: Slices | None
    # By seat: who made the vote, if its person did not.
    votes_by: tuple[Maker | None, ...]


class StoryStep(Struct, frozen=True):
    """A move and the table just after it. Votes show with the deal, and a pass with its play."""

    # The index in the record's moves.
    index: int
    # From 1.
    round: int
    move: Deal | Bid | Play | Challenge | Spin
    hands: tuple[OpenHand, ...]
    health: tuple[int, ...] | None
    claim: OpenClaim | None
    # From the challenge on.
    losers: tuple[int, ...] = ()
    forced: bool = False
    damage: int = 0
    # Who made the move, if its seat's person did not.
    made_by: Maker | None = None


class Story(Struct, frozen=True):
    game: str
    names: tuple[str | None, ...]
    full_health: int | None
    rounds: tuple[StoryRound, ...]
    steps: tuple[StoryStep, ...]
    winner: int | None
    honours: tuple[Honour, ...]
    # By seat: the kind of bot that began the game there.
    bots: tuple[str | None, ...]
    # A stand-in or a replacement made most of the winning seat's moves.
    won_by_bot: bool


def story(record: Record) -> Story:
    end = record.replay()
    rounds: list[StoryRound] = []
    steps: list[StoryStep] = []
    makers = record.makers()
    votes_by: dict[int, Maker | None] = {}
    for index, (before, move, game) in enumerate(record.steps()):
        by = "rules" if before.forced_move() else makers.get(index)
        if isinstance(move, Vote):
            votes_by[move.seat] = by
        elif isinstance(move, Deal):
            rounds.append(_round(game, move, votes_by))
            votes_by = {}
        if isinstance(move, Deal | Bid | Play):
            hands = _hands(game)
            claim = None if isinstance(move, Deal) else _claim(game, move, hands)
            steps.append(StoryStep(index, len(rounds), move, hands, game.health, claim, made_by=by))
        elif isinstance(move, Challenge | Spin):
            reveal = game.reveals[-1]
            step = replace(steps[-1], index=index, move=move, health=game.health, made_by=by)
            steps.append(
                replace(step, losers=reveal.losers, forced=reveal.forced, damage=reveal.damage)
            )
    return Story(
        game=record.game,
        names=record.names or (None,) * record.players,
        full_health=end.options.get("health"),
        rounds=tuple(rounds),
        steps=tuple(steps),
        winner=end.winner,
        honours=honours(record),
        bots=record.bots or (None,) * record.players,
        won_by_bot=end.winner is not None and record.played_by_bot(end.winner),
    )


def _round(game: Game, deal: Deal, votes_by: dict[int, Maker | None]) -> StoryRound:
    views = [game.view(seat) for seat in range(game.players)]
    votes, makers = (view.vote for view in views), map(votes_by.get, range(game.players))
    return StoryRound(deal.suit, tuple(votes), views[0].wheel, tuple(makers))


def _opened(game: Game, hand: Hand) -> OpenHand:
    assert game.round
    return OpenHand(hand, game.round.counted(hand))


def _hands(game: Game) -> tuple[OpenHand, ...]:
    return tuple(_opened(game, game.hand(seat)) for seat in range(game.players))


def _claim(game: Game, move: Bid | Play, hands: tuple[OpenHand, ...]) -> OpenClaim:
    if isinstance(move, Bid):
        found = sum(sum(hand.counted) for hand in hands)
        return OpenClaim(move.seat, move.count, move.face, None, found, found < move.count)
    cards = _opened(game, move.cards)
    found = sum(cards.counted)
    return OpenClaim(move.seat, len(move.cards), None, cards, found, found < len(move.cards))
