"""A game is a value: `apply` returns the next one, or refuses and changes nothing.

Each round goes vote, deal, turns, challenge, spin. A game without a penalty skips the first and
the last. Deals and spins are moves like any other, so there is no clock or randomness here.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.moves import (
    Bid,
    Challenge,
    Deal,
    Hand,
    Move,
    Pass,
    Play,
    SeatMove,
    Spin,
    Vote,
)
from bluffhouse.rules.round import Below, Choices, Round
from bluffhouse.rules.variants import VARIANTS, Variant
from bluffhouse.rules.view import Options, Phase, Reveal, View
from bluffhouse.rules.wheel import SIDES, Wheel, damage

_TURN_MOVES = (Bid, Challenge, Play, Pass)
_AWAITED: dict[Phase, str] = {
    "vote": "The players are voting",
    "deal": "The deal comes next",
    "turn": "A player's turn comes next",
    "spin": "The spin comes next",
}


class Game(Struct, frozen=True, gc=False):
    variant: Variant
    options: Options
    # By seat: whether that player is still in.
    playing: tuple[bool, ...]
    health: tuple[int, ...] | None
    phase: Phase = "deal"
    opener: int = 0
    wheel: Wheel | None = None
    round: Round | None = None
    reveals: tuple[Reveal, ...] = ()

    @property
    def players(self) -> int:
        return len(self.playing)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def winner(self) -> int | None:
        return self.playing.index(True) if self.over else None

    @property
    def rounds(self) -> int:
        """How many rounds are settled."""
        return len(self.reveals) - (self.phase == "spin")

    @property
    def losses(self) -> tuple[int, ...]:
        losers = [seat for reveal in self.reveals[: self.rounds] for seat in reveal.losers]
        return tuple(losers.count(seat) for seat in range(self.players))

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move: none when chance moves next, or the game is over."""
        if self.phase == "turn" and self.round:
            return (self.round.turn,)
        return self.wheel.waiting_for if self.wheel else ()

    def legal_moves(self, seat: int | None = None) -> tuple[SeatMove, ...]:
        """Every move open to `seat`, by default the lowest seat to move."""
        if self.phase == "turn" and self.round and (seat is None or seat == self.round.turn):
            return self.round.legal_moves()
        voters = self.wheel.waiting_for if self.wheel else ()
        if seat is None and voters:
            seat = voters[0]
        return tuple(Vote(seat, side) for side in SIDES) if seat in voters else ()

    def choices(self) -> Choices:
        """What is open to whoever is to move."""
        if self.phase == "turn" and self.round:
            return self.round.choices()
        return Choices(("vote",) if self.phase == "vote" else ())

    def forced_move(self) -> Challenge | None:
        """The mandatory or automatic challenge, when one is due."""
        return self.round.forced_move() if self.phase == "turn" and self.round else None

    def draw(self, below: Below) -> Deal | Spin:
        """Chance's next move, drawn from `below`: `random.randrange` will do."""
        if self.phase == "deal":
            return self.variant.round.draw(self.options, self.playing, below)
        if self.phase == "spin" and self.wheel:
            return self.wheel.draw(below)
        raise self._not_now()

    def apply(self, move: Move) -> Self:
        phase, current = self.phase, self.round
        if phase == "turn" and current and isinstance(move, _TURN_MOVES):
            if move.seat != current.turn or type(move.seat) is not int:
                raise Refused("not_your_turn", f"It is Player {current.turn + 1}'s turn.")
            after = current.apply(move)
            return self._reveal(after) if type(after) is Reveal else replace(self, round=after)
        if phase == "deal" and isinstance(move, Deal):
            dealt = self.variant.round.dealt(self.options, self.playing, move, self.opener)
            return replace(self, phase="turn", round=dealt)
        if phase == "vote" and isinstance(move, Vote) and self.wheel:
            wheel = self.wheel.apply(move)
            return replace(self, phase="vote" if wheel.waiting_for else "deal", wheel=wheel)
        if phase == "spin" and isinstance(move, Spin):
            return self._spin(move)
        raise self._not_now()

    def _not_now(self) -> Refused:
        if self.over:
            return Refused("game_over", "The game is over.")
        return Refused("not_now", f"{_AWAITED[self.phase]}, so that cannot be done now.")

    def _reveal(self, reveal: Reveal) -> Self:
        if type(reveal.strong) is not bool:
            raise Refused("bad_move", f"`strong` is true or false, not {reveal.strong!r}.")
        if self.wheel is None:
            return self._next_round((*self.reveals, reveal))
        reveal = replace(reveal, wheel=self.wheel.slices())
        return replace(self, phase="spin", reveals=(*self.reveals, reveal))

    def _spin(self, spin: Spin) -> Self:
        assert self.health
        if spin.lands not in SIDES:
            raise Refused("bad_move", f"A spin lands on balloon or bomb, not {spin.lands!r}.")
        *earlier, reveal = self.reveals
        cost = damage(spin.lands, reveal.strong)
        health = tuple(
            max(0, left - cost) if seat in reveal.losers else left
            for seat, left in enumerate(self.health)
        )
        reveal = replace(reveal, spin=spin.lands, damage=sum(self.health) - sum(health))
        hurt = replace(self, health=health, playing=tuple(left > 0 for left in health))
        return hurt._next_round((*earlier, reveal))

    def _next_round(self, reveals: tuple[Reveal, ...]) -> Self:
        if self.playing.count(True) == 1:
            return replace(self, phase="over", wheel=None, round=None, reveals=reveals)
        reveal, penalty = reveals[-1], self.variant.penalty
        opener = reveal.losers[0]
        if not self.playing[opener]:
            opener = reveal.challenger if reveal.bluff else reveal.accused
        return replace(
            self,
            phase="vote" if penalty else "deal",
            opener=opener,
            wheel=penalty.open(self.playing) if penalty else None,
            round=None,
            reveals=reveals,
        )

    def hand(self, seat: int | None) -> Hand:
        return self.round.hands[seat] if self.round and seat is not None else ()

    def view(self, seat: int | None) -> View:
        """What `seat` may know. With None, what a watcher may."""
        if seat is not None and seat not in range(self.players):
            raise Refused("not_seated", f"The seats are 0 to {self.players - 1}, not {seat!r}.")
        view = View(
            game=self.variant.name,
            options=dict(self.options),
            seat=seat,
            phase=self.phase,
            to_move=self.to_move,
            legal=() if seat is None else self.legal_moves(seat),
            health=self.health,
            opener=self.opener,
            wheel=self.wheel.slices() if self.wheel else None,
            vote=self.wheel.vote_of(seat) if self.wheel else None,
            hand=self.hand(seat),
            hand_sizes=tuple(map(len, self.round.hands)) if self.round else (0,) * self.players,
            reveals=self.reveals,
        )
        return self.round.show(view) if self.round else view


def new_game(game: str, players: int = 4, options: Options | None = None) -> Game:
    """A game of `cards`, `sifter` or `liars-dice`, before its first move."""
    variant = VARIANTS.get(game)
    if variant is None:
        raise Refused("bad_setup", f"There is no game {game!r}: try {', '.join(VARIANTS)}.")
    if type(players) is not int or players not in variant.players:
        span = f"{variant.players[0]} to {variant.players[-1]}"
        raise Refused("bad_setup", f"The game {game!r} takes {span} players, not {players!r}.")
    options = variant.checked_options(options or {})
    playing = (True,) * players
    if variant.penalty is None:
        return Game(variant, options, playing, health=None)
    health = (options["health"],) * players
    return Game(variant, options, playing, health, "vote", wheel=variant.penalty.open(playing))
