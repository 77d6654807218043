"""The frames of a table's socket. The pages' types are generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from bluffhouse.records import Maker
from bluffhouse.refusal import RefusalCode
from bluffhouse.rules import Card, Claim, Hand, SeatMove, Side, Slices, Suit, View
from bluffhouse.rules.round import Action
from bluffhouse.table.settings import Pace, TavernGame

Character = Literal["fox", "owl", "bear", "cat", "frog", "rabbit", "raccoon", "boar"]
EmoteName = Literal["laugh", "hmm", "doubt", "sweat", "cheers", "clap"]
TablePhase = Literal["lobby", "vote", "turn", "showdown", "over"]
FrameId = Annotated[str, Meta(max_length=128)]


# From the client


class Request(Struct, frozen=True, kw_only=True, gc=False, tag_field="type"):
    # With an id, the request is answered by an `ack` or a `refused` that repeats it.
    id: FrameId | None = None


class Hello(Request, frozen=True, tag="hello"):
    token: str | None = None
    # Asks for `seat_view` in every view.
    full: bool = False


class Ping(Request, frozen=True, tag="ping"):
    """Answered by `pong`: how a page finds out that its socket has died."""


class MakeMove(Struct, frozen=True, tag_field="type", tag="move"):
    id: FrameId
    turn: int
    move: dict[str, Any]


class Salt(Request, frozen=True, tag="salt"):
    commitment: str
    salt: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{32}\Z")]


class PickCharacter(Request, frozen=True, tag="character"):
    character: Character


class SendEmote(Request, frozen=True, tag="emote"):
    emote: EmoteName


class Back(Request, frozen=True, tag="back"):
    """Takes one's seat back from the bot that stands in."""


class Leave(Request, frozen=True, tag="leave"):
    """Gives up one's seat or place in the queue. In a game, a bot stands in until its end."""


class HostRequest(Request, frozen=True):
    pass


class Start(HostRequest, frozen=True, tag="start"):
    pass


class OpenLobby(HostRequest, frozen=True, tag="lobby"):
    """After a game: back to the lobby, seated as the rematch would be."""


class Configure(HostRequest, frozen=True, tag="configure"):
    """Between games. What is left out stays as it is."""

    game: TavernGame | None = None
    pace: Pace | None = None
    players: int | None = None
    options: dict[str, Any] | None = None


class Lock(HostRequest, frozen=True, tag="lock"):
    locked: bool


class HideCode(HostRequest, frozen=True, tag="hide_code"):
    hidden: bool


class Pause(HostRequest, frozen=True, tag="pause"):
    paused: bool


class Abandon(HostRequest, frozen=True, tag="abandon"):
    """Ends the game with no winner, and opens its seed."""


class AddBot(HostRequest, frozen=True, tag="add_bot"):
    bot: str | None = None


class ChooseBot(HostRequest, frozen=True, tag="choose_bot"):
    person: int
    bot: str


class Remove(HostRequest, frozen=True, tag="remove"):
    """Sends a person or a bot away. In a game, a bot takes the seat for good."""

    person: int


class StandIn(HostRequest, frozen=True, tag="stand_in"):
    person: int


class HandOver(HostRequest, frozen=True, tag="hand_over"):
    """The device of `to` becomes the device of the seated `person`, whose own has no socket."""

    person: int
    to: int


TableRequest = (
    MakeMove
    | Salt
    | PickCharacter
    | Back
    | Leave
    | Start
    | OpenLobby
    | Configure
    | Lock
    | HideCode
    | Pause
    | Abandon
    | AddBot
    | ChooseBot
    | Remove
    | StandIn
    | HandOver
)
ClientFrame = Hello | Ping | SendEmote | TableRequest


# From the server


class Ack(Struct, tag="ack", gc=False):
    id: str


class Refusal(Struct, tag="refused", gc=False):
    id: str | None
    code: RefusalCode
    message: str


class Pong(Struct, tag="pong", gc=False):
    pass


class Emote(Struct, tag="emote", gc=False):
    person: int
    emote: EmoteName


class PersonView(Struct, frozen=True, gc=False):
    id: int
    name: str
    character: Character
    # The kind of bot, or null for a person.
    bot: str | None
    host: bool
    away: bool
    # A bot is playing this person's seat until they are back.
    stand_in: bool
    wins: int
    # They made the table, so they may always host and cannot be removed.
    creator: bool
    # How often their seat has been handed to another device since the last game began.
    hand_overs: int
    # False once they have slept through a game: a rematch then skips them until they are back.
    keeps_place: bool


class Sitter(Struct, frozen=True, gc=False):
    """Who sat in a seat when a game began."""

    person: int
    name: str
    character: Character
    bot: str | None


class Score(Struct, frozen=True, gc=False):
    person: int
    name: str
    character: Character
    wins: int


class EarlierGame(Struct, frozen=True, gc=False):
    id: str
    game: TavernGame
    # A name, or null if the game was abandoned or a stand-in won it.
    winner: str | None


class MadeForYou(Struct, frozen=True, gc=False):
    # Among the game's moves.
    index: int
    by: Maker
    move: SeatMove


class StandingBid(Struct, frozen=True, gc=False):
    count: int
    face: int


class SeatBid(Struct, frozen=True, gc=False):
    seat: int
    count: int
    face: int


class LastRound(Struct, frozen=True, kw_only=True, gc=False):
    """The latest challenge. `spin` is null, and `damage` 0, until the wheel is spun."""

    round: int
    challenger: int
    accused: int
    strong: bool
    forced: bool
    bluff: bool
    loser: int
    # How many dice counted, or how many of the turned cards were true.
    found: int
    bid: StandingBid | None
    hands: tuple[Hand, ...] | None
    counted: tuple[tuple[bool, ...], ...] | None
    suit: Suit | None
    cards: tuple[Card, ...] | None
    true_cards: tuple[bool, ...] | None
    wheel: Slices | None
    # The health that each side of the wheel would cost.
    stakes: dict[Side, int]
    spin: Side | None
    # The health really lost, which the view's `health` already lacks.
    damage: int
    # Who made the claim and the challenge, if their seats' people did not.
    claim_by: Maker | None
    challenge_by: Maker | None


class Showdown(Struct, frozen=True, gc=False):
    """A pause: first on what the challenge showed, then on the wheel and its result."""

    stage: Literal["reveal", "spin"]
    ms_left: int
    ms_total: int


# A view is one frame, made of three parts so that each is encoded no more often than it changes.


class SceneView(Struct, tag="view", kw_only=True, gc=False):
    """The part that is the same for all, and that no vote, bid or play changes."""

    code: str
    game: TavernGame
    pace: Pace
    options: dict[str, Any]
    locked: bool
    code_hidden: bool
    people: tuple[PersonView, ...]
    # Ids of `people`.
    seats: tuple[int | None, ...]
    queue: tuple[int, ...]
    names: tuple[str | None, ...]
    commitment: str
    # The creator's device is at the table, with a name or without.
    creator_here: bool
    # All who have won tonight, those who have left included.
    scores: tuple[Score, ...]
    # In a game and after it, by seat.
    line_up: tuple[Sitter, ...] = ()
    # After a game: the ids of those whom a rematch would seat, and of those who would give way.
    next_up: tuple[int, ...] = ()
    sitting_out: tuple[int, ...] = ()
    # A stand-in or a replacement made most of the winning seat's moves.
    won_by_bot: bool = False
    paused: bool = False
    salts: tuple[str, ...] | None = None
    # While a game runs: the id that its record will have.
    game_id: str | None = None
    last_round: LastRound | None = None
    winner: int | None = None
    record: str | None = None


class PlayView(Struct, kw_only=True, gc=False):
    """The rest of what is the same for all."""

    version: int
    turn: int
    phase: TablePhase
    health: tuple[int, ...] | None
    hand_sizes: tuple[int, ...]
    round: int | None = None
    to_move: tuple[int, ...] = ()
    # The table is about to make the mandatory or automatic challenge.
    forced: bool = False
    bid: StandingBid | None = None
    bids: tuple[SeatBid, ...] = ()
    suit: Suit | None = None
    last_play: Claim | None = None
    plays: tuple[Claim, ...] = ()
    # Who made the standing claim, if its seat's person did not.
    claim_by: Maker | None = None
    # The player to move has let the standing play go unchallenged.
    passed: bool = False
    wheel: Slices | None = None
    ms_left: int | None = None
    ms_total: int | None = None
    strong_ms_left: int | None = None
    showdown: Showdown | None = None


class PrivateView(Struct, kw_only=True, gc=False):
    """The part that is for one client alone."""

    # This client's id among `people`, where a host without a name is not listed.
    me: int | None = None
    you: int | None = None
    host: bool = False
    hand: Hand = ()
    # For each of `hand`: whether it counts toward the standing bid, or is a true card.
    counted: tuple[bool, ...] = ()
    vote: Side | None = None
    can: tuple[Action, ...] = ()
    legal: dict[int, int] | int | None = None
    # This seat's normal challenge is waiting for its window.
    held: bool = False
    # On this seat's turn: the chance that the standing claim is true, from its hand alone.
    odds: float | None = None
    # The latest move of this game that was made for this seat.
    made_for_you: MadeForYou | None = None
    # The game is paused, and this client may end the pause.
    may_resume: bool = False
    seat_view: View | None = None
