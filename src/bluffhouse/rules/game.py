"""A game is a value: `apply` returns the next one, or refuses and changes nothing.

Each round goes through three stages. The penalty may ask the players for something, and chance
deals. The players take turns, until the round gives a verdict. Its losers pay, one after another.
Chance's moves are moves like any other, so there is no clock or randomness here.
"""

from functools import cached_property
from typing import Literal, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import AWAITED, Awaits, Chance, Nothing, Pause, Phase
from bluffhouse.rules.moves import (
    AnyMove,
    Call,
    Challenge,
    ChanceMove,
    Deal,
    Hand,
    Move,
    PenaltyMove,
    SeatMove,
    TurnMove,
)
from bluffhouse.rules.offers import Choices, choices, offers
from bluffhouse.rules.penalties.penalty import Penalty
from bluffhouse.rules.places import places
from bluffhouse.rules.rounds.round import Below, Round, Sizes, Terms
from bluffhouse.rules.rulebook import Rulebook
from bluffhouse.rules.verdict import Payment, Verdict
from bluffhouse.rules.view import BLANK, Fields, Options, Reveal, View


class Turns(Struct, frozen=True, gc=False):
    round: Round


class Paying(Struct, frozen=True, gc=False):
    round: Round
    verdict: Verdict
    payer: int


class Game(Struct, frozen=True, dict=True):
    rules: Rulebook
    penalty: Penalty
    stage: Literal["before_deal", "over"] | Turns | Paying = "before_deal"
    opener: int = 0
    # The latest, and as much of every one as a bot is told.
    verdict: Verdict | None = None
    reveals: tuple[Reveal, ...] = ()
    # The first to go out first.
    knocked_out: tuple[int, ...] = ()
    pause: Pause | None = None

    @classmethod
    def begin(cls, rules: Rulebook, players: int) -> Self:
        return cls(rules, rules.penalty((rules.lives,) * players).for_round())

    # How it stands

    @property
    def options(self) -> Options:
        return dict(self.rules.options)

    @property
    def players(self) -> int:
        return len(self.penalty.lives)

    @property
    def playing(self) -> tuple[bool, ...]:
        """By seat: whether that player is still in."""
        return tuple(map(bool, self.penalty.lives))

    @property
    def health(self) -> tuple[int, ...] | None:
        return self.penalty.health

    @property
    def round(self) -> Round | None:
        return None if isinstance(self.stage, str) else self.stage.round

    @property
    def has_an_end(self) -> bool:
        """Whether somebody will win it."""
        return bool(self.health or self.rules.closing)

    @property
    def over(self) -> bool:
        return self.stage == "over"

    @property
    def winner(self) -> int | None:
        return ranked.index(1) if (ranked := self.places) else None

    @property
    def places(self) -> tuple[int, ...] | None:
        """By seat, from 1, once the game is over."""
        if not self.over:
            return None
        scores = self.health or tuple(-lost for lost in self.losses)
        return places(scores, self.reveals, self.knocked_out)

    @property
    def rounds(self) -> int:
        """How many rounds are settled."""
        return len(self.reveals) - isinstance(self.stage, Paying)

    @property
    def losses(self) -> tuple[int, ...]:
        losers = [seat for reveal in self.reveals[: self.rounds] for seat in reveal.losers]
        return tuple(losers.count(seat) for seat in range(self.players))

    def paid_since(self, before: "Game") -> tuple[Payment, ...]:
        """What losers have paid with the one move that led here from `before`."""
        if isinstance(before.stage, Paying) and self.verdict:
            return self.verdict.paid[len(before.stage.verdict.paid) :]
        return self.verdict.paid if self.verdict and len(self.reveals) > len(before.reveals) else ()

    def hand(self, seat: int | None) -> Hand:
        return self.round.hands[seat] if self.round and seat is not None else ()

    def view(self, seat: int | None) -> View:
        """What `seat` may know. With None, what a watcher may."""
        if seat is not None and seat not in range(self.players):
            raise Refused("not_seated", f"The seats are 0 to {self.players - 1}, not {seat!r}.")
        return View(
            game=self.rules.name,
            options=self.options,
            seat=seat,
            phase=self.phase,
            to_move=self.to_move,
            legal=() if seat is None else self.legal_moves(seat),
            health=self.health,
            opener=self.opener,
            reveals=self.reveals,
            **self.seen_by(seat),
        )

    def seen_by(self, seat: int | None) -> Fields:
        """The part of a view that the round and the penalty give."""
        current, seen = self.round, BLANK | self.penalty.seen_by_all()
        if current:
            seen |= current.seen_by(seat)
        if seat is not None:
            seen |= self.penalty.secrets_of(seat) | {"hand": self.hand(seat)}
        seen["hand_sizes"] = tuple(map(len, current.hands)) if current else (0,) * self.players
        return seen

    # What comes next

    @cached_property
    def awaits(self) -> Awaits:
        match self.stage:
            case Turns(current):
                return current.awaits()
            case Paying(_, verdict):
                nth = f"/{len(verdict.paid) + 1}" if verdict.paid else ""
                phase = self.penalty.chance
                return Chance(phase, f"{phase}/{self.rounds + 1}{nth}", self.pause)
            case "over":
                return Nothing(pause=self.pause)
        if players := self.penalty.awaits():
            return replace(players, pause=self.pause)
        return Chance("deal", f"deal/{self.rounds + 1}", self.pause)

    @property
    def phase(self) -> Phase:
        return self.awaits.phase

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that must move: none when chance moves next, or the game is over."""
        return self.awaits.must

    def legal_moves(self, seat: int | None = None) -> tuple[SeatMove, ...]:
        """Every move open to `seat`, by default the lowest seat to move."""
        awaits = self.awaits
        movers = awaits.must + awaits.may
        if seat is None and movers:
            seat = movers[0]
        if seat is None or seat not in movers:
            return ()
        return (self.round or self.penalty).legal_moves(seat)

    def choices(self) -> Choices:
        """What is open to whoever is to move, in brief."""
        return choices(offers(self.legal_moves()))

    def forced_move(self) -> Challenge | None:
        """The mandatory or automatic challenge, when one is due."""
        return cast("Challenge", self.legal_moves()[0]) if self.awaits.timer == "forced" else None

    def timeout_moves(self, seat: int) -> tuple[SeatMove, ...]:
        """When a seat that must move lets its time run out, one of these is made at random."""
        if self.round and not self.forced_move():
            return self.round.timeout_moves()
        return self.legal_moves(seat)[:1]

    def draw(self, below: Below) -> ChanceMove:
        """Chance's next move, drawn from `below`: `random.randrange` will do."""
        if not isinstance(self.awaits, Chance):
            raise self._not_now()
        if isinstance(self.stage, Paying):
            outcomes = self.penalty.outcomes(self.stage.payer)
            return outcomes[below(len(outcomes))]
        terms, sizes = self._next_deal()
        return terms.draw(sizes, below)

    def _next_deal(self) -> tuple[Terms, Sizes]:
        sizes = self.penalty.hand_sizes(self.rules.terms.hand_size)
        return self.rules.terms.for_round(sizes, self.reveals), sizes

    # Moving on

    def apply(self, move: Move) -> Self:
        awaits, stage = self.awaits, self.stage
        if not isinstance(move, AnyMove):
            raise self._not_now()
        if isinstance(stage, Paying):
            if move.is_among(self.penalty.outcomes(stage.payer)):
                return self._pay(stage, cast("PenaltyMove", move))
        elif isinstance(awaits, Chance):
            if isinstance(move, Deal):
                return self._deal(move)
        elif isinstance(move, SeatMove) and self._is_legal(move):
            if isinstance(stage, Turns):
                return self._take_turn(stage.round, cast("TurnMove", move))
            return replace(self, penalty=self.penalty.apply(move), pause=None)
        raise self._objection(move)

    def _is_legal(self, move: SeatMove) -> bool:
        return type(move.seat) is int and move.is_among(self.legal_moves(move.seat))

    def _objection(self, move: Move) -> Refused:
        if not (isinstance(self.stage, Turns) and isinstance(move, TurnMove)):
            return self.penalty.objection(move) or self._not_now()
        [mover] = self.to_move
        if move.seat != mover or type(move.seat) is not int:
            return Refused("not_your_turn", f"It is Player {mover + 1}'s turn.")
        return self.stage.round.objection(move)

    def _not_now(self) -> Refused:
        if self.over:
            return Refused("game_over", "The game is over.")
        awaited = AWAITED.get(self.phase, f"The {self.phase} comes next")
        return Refused("not_now", f"{awaited}, so that cannot be done now.")

    def _deal(self, deal: Deal) -> Self:
        terms, sizes = self._next_deal()
        if (dealt := [*map(len, deal.hands)]) != [*sizes]:
            raise Refused("bad_deal", f"The hands must have sizes {[*sizes]}, not {dealt}.")
        current = terms.dealt(deal, self.opener, self.penalty.has_strong)
        return replace(self, stage=Turns(current), pause=None)

    def _take_turn(self, current: Round, move: TurnMove) -> Self:
        after = current.apply(move)
        if not isinstance(after, Verdict):
            return replace(self, stage=Turns(after))
        if after.rewarded and self.penalty.lives[after.victor] == self.rules.lives:
            after = replace(after, rewarded=False)
        reveal = Reveal(
            challenger=after.ending.seat,
            accused=after.truth.claim.seat,
            strong=after.strong,
            forced=after.forced,
            losers=after.losers,
            found=after.truth.found,
            call=move.kind if isinstance(move, Call) else None,
            **current.revealed(),
        )
        judged = replace(self, reveals=(*self.reveals, reveal), pause="reveal")
        return judged._collect(current, after)

    def _collect(self, current: Round, verdict: Verdict) -> Self:
        """Goes on to the next loser who needs chance to pay, or else to the next round."""
        damage = sum([payment.lost for payment in verdict.paid])
        reveal = replace(self.reveals[-1], damage=damage, **self.penalty.revealed(verdict))
        game = replace(self, verdict=verdict, reveals=(*self.reveals[:-1], reveal))
        if verdict.payer is None:
            return game._next_round(verdict)
        stage = Paying(current, verdict, verdict.payer)
        if self.penalty.outcomes(stage.payer):
            return replace(game, stage=stage)
        return game._pay(stage, None)

    def _pay(self, stage: Paying, outcome: PenaltyMove | None) -> Self:
        seat, verdict = stage.payer, stage.verdict
        penalty = self.penalty.paid(seat, outcome, verdict.falls_strongly_on(seat))
        payment = Payment(seat, outcome, self.penalty.lives[seat] - penalty.lives[seat])
        game = replace(
            self,
            penalty=penalty,
            knocked_out=self.knocked_out + (() if penalty.lives[seat] else (seat,)),
            pause="penalty" if outcome else self.pause,
        )
        return game._collect(stage.round, replace(verdict, paid=(*verdict.paid, payment)))

    def _next_round(self, verdict: Verdict) -> Self:
        penalty, victor = self.penalty.for_round(), verdict.victor
        if verdict.rewarded:
            penalty = penalty.with_lives(victor, penalty.lives[victor] + 1)
        if self.playing.count(True) == 1 or len(self.reveals) == self.rules.closing:
            return replace(self, penalty=penalty, stage="over")
        opener = verdict.losers[0] if len(verdict.losers) == 1 else victor
        if not self.playing[opener]:
            opener = self.penalty.heir(verdict)
        return replace(self, penalty=penalty, stage="before_deal", opener=opener)
