"""A round of bids on hidden dice."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import ClassVar, Self

from msgspec import Struct

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import Players, Timer
from bluffhouse.rules.moves import Bid, Call, Challenge, Deal, Hand, SeatMove, TurnMove
from bluffhouse.rules.rounds.bidding import FACES, Bidding, raises
from bluffhouse.rules.rounds.round import Below, Blame, RoundKind, Sizes, holders, next_holder
from bluffhouse.rules.verdict import Shown, Truth, Verdict, in_paying_order, whoever_is_wrong
from bluffhouse.rules.view import Fields, Reveal, View

DICE_EACH = 5

Hands = tuple[Hand, ...]
Twist = Callable[["DiceTerms", Sizes, Sequence[Reveal]], "DiceTerms"]


class CallRule(Struct, frozen=True):
    kind: str
    blame: Blame
    # Whether anybody but the bidder may make it, and not only the player to move.
    out_of_turn: bool = False
    # Whether a caller who is right wins a life back.
    rewards: bool = False


_CHALLENGE = CallRule("challenge", whoever_is_wrong)


def _one_each(hand: Hand, counted: tuple[bool, ...]) -> int:
    return sum(counted)


class DiceTerms(Struct, frozen=True, cache_hash=True):
    """What a house rule may amend about a round of dice."""

    kind: ClassVar[RoundKind] = "dice"

    hand_size: int = DICE_EACH
    wild: bool = True
    bidding: Bidding = Bidding()
    # What a hand adds to a count, given which of its dice count.
    total: Callable[[Hand, tuple[bool, ...]], int] = _one_each
    calls: tuple[CallRule, ...] = ()
    # Each may change the terms for one round.
    twists: tuple[Twist, ...] = ()
    # The name of the one that players must be told of.
    twist: str | None = None

    @property
    def endings(self) -> tuple[str, ...]:
        return tuple(call.kind for call in self.calls)

    def for_round(self, sizes: Sizes, earlier: Sequence[Reveal]) -> "DiceTerms":
        terms = self
        for twist in self.twists:
            terms = twist(terms, sizes, earlier)
        return terms

    def counted(self, hand: Hand, bid: Bid) -> tuple[bool, ...]:
        """The one statement of which dice count toward a bid."""
        faces = (bid.face, 1) if self.wild and not bid.zhai else (bid.face,)
        return tuple(map(faces.__contains__, hand))

    def worth(self, hand: Hand, bid: Bid) -> int:
        return self.total(hand, self.counted(hand, bid))

    def draw(self, sizes: Sizes, below: Below) -> Deal:
        return Deal(tuple([tuple([1 + below(6) for _ in range(size)]) for size in sizes]))

    def dealt(self, deal: Deal, opener: int, has_strong: bool) -> "DiceRound":
        if deal.suit is not None:
            raise Refused("bad_deal", "A deal of dice has no suit.")
        hands = tuple(map(tuple, deal.hands))
        for die in sum(hands, ()):
            if type(die) is not int or die not in FACES:
                raise Refused("bad_deal", f"A die shows 1 to 6, not {die!r}.")
        return DiceRound.of(self, has_strong, hands, opener, ())

    def claim_odds(self, view: View) -> float | None:
        return self.bid_odds(view, view.bids[-1]) if view.bids else None

    def bid_odds(self, view: View, bid: Bid) -> float:
        unseen = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
        return self.odds(bid, self.worth(view.hand, bid), unseen)

    def odds(self, bid: Bid, known: int, unseen: Sequence[int]) -> float:
        """That a bid is true, with this much known to count, and hands of these sizes unseen."""
        ways = _ways(self, Bid(0, 1, bid.face, bid.zhai), tuple(sorted(unseen)))
        needed = max(0, bid.count - known)
        # Whole numbers until this last step, so that equal odds compare as equal.
        return sum(ways[needed:]) / sum(ways)


@cache
def every_hand(size: int) -> dict[tuple[int, ...], int]:
    """Each hand of this many dice, sorted, and how many rolls give it."""
    return {
        hand: factorial(size) // prod(factorial(hand.count(face)) for face in FACES)
        for hand in combinations_with_replacement(FACES, size)
    }


@lru_cache(maxsize=4096)
def _ways(terms: DiceTerms, bid: Bid, sizes: Sizes) -> tuple[int, ...]:
    """By what they are worth together, how many ways hands of these sizes can fall."""
    if len(sizes) == 1:
        found: Counter[int] = Counter()
        for hand, rolls in every_hand(sizes[0]).items():
            found[terms.worth(hand, bid)] += rolls
        return tuple(found[worth] for worth in range(max(found) + 1))
    first, rest = _ways(terms, bid, sizes[:1]), _ways(terms, bid, sizes[1:])
    together = [0] * (len(first) + len(rest) - 1)
    for (one, ways), (other, more_ways) in product(enumerate(first), enumerate(rest)):
        together[one + other] += ways * more_ways
    return tuple(together)


@lru_cache(maxsize=8192)
def _movers_moves(
    terms: DiceTerms, has_strong: bool, seat: int, standing: Bid | None, players: int, dice: int
) -> tuple[TurnMove, ...]:
    bids = raises(terms.bidding, seat, standing, players, dice)
    if not standing:
        return bids
    if not bids:
        return (Challenge(seat),)
    strong = (Challenge(seat, strong=True),) if has_strong else ()
    return (*bids, Challenge(seat), *strong, *(Call(seat, rule.kind) for rule in terms.calls))


class DiceRound(Struct, frozen=True, gc=False):
    terms: DiceTerms
    has_strong: bool
    hands: Hands
    mover: int
    bids: tuple[Bid, ...]
    # Those that are open to the mover, the raises first.
    moves: tuple[TurnMove, ...]

    @classmethod
    def of(
        cls, terms: DiceTerms, has_strong: bool, hands: Hands, mover: int, bids: tuple[Bid, ...]
    ) -> Self:
        players, dice = len(hands) - hands.count(()), sum(map(len, hands))
        moves = _movers_moves(terms, has_strong, mover, bids[-1] if bids else None, players, dice)
        return cls(terms, has_strong, hands, mover, bids, moves)

    def awaits(self) -> Players:
        if self._is_forced():
            return Players("turn", "forced", (self.mover,))
        timer: Timer = "strong_within_turn" if self.bids and self.has_strong else "turn"
        if not self.terms.calls:
            return Players("turn", timer, (self.mover,))
        may = tuple(it for it in holders(self.hands) if it != self.mover and self.legal_moves(it))
        return Players("turn", timer, (self.mover,), may)

    def legal_moves(self, seat: int) -> tuple[TurnMove, ...]:
        if seat == self.mover:
            return self.moves
        if not self.bids or seat == self.bids[-1].seat or self._is_forced():
            return ()
        return tuple([Call(seat, rule.kind) for rule in self.terms.calls if rule.out_of_turn])

    def _is_forced(self) -> bool:
        """No raise is left."""
        return type(self.moves[0]) is not Bid

    def objection(self, move: SeatMove) -> Refused:
        match move:
            case Bid():
                return self._objection_to_bid(move)
            case Challenge() | Call() if not self.bids:
                return Refused("nothing_to_challenge", "Nobody has bid yet.")
            case Challenge(strong=True) if self.has_strong:
                return Refused(
                    "no_strong", "The highest bid is challenged normally, never strongly."
                )
            case Challenge(strong=True):
                return Refused("no_strong", "This game has no strong challenge.")
            case Challenge():
                return Refused("bad_move", f"`strong` is true or false, not {move.strong!r}.")
            case Call():
                return Refused("bad_move", f"The call {move.kind!r} is not open here.")
        return Refused("bad_move", "With dice you either bid or challenge.")

    def _objection_to_bid(self, bid: Bid) -> Refused:
        count, face, dice = bid.count, bid.face, sum(map(len, self.hands))
        if type(face) is not int or face not in FACES:
            return Refused("impossible_bid", f"A face is 1 to 6, not {face!r}.")
        if type(count) is not int or not 1 <= count <= dice:
            return Refused("impossible_bid", f"A count is 1 to {dice} here, not {count!r}.")
        if bid.zhai and not any(it.zhai for it in self.terms.bidding.lowest(0, None, 0)):
            return Refused("impossible_bid", "This game has no `zhai` bids.")
        fault = "cannot open"
        if self.bids:
            fault = f"does not beat {self.bids[-1].count} × {self.bids[-1].face}"
        return Refused("bid_too_low", f"{count} × {face} {fault}: {self.terms.bidding.advice}.")

    def timeout_moves(self) -> tuple[TurnMove, ...]:
        bids, kind = [move for move in self.moves if type(move) is Bid], self.terms.bidding.kind
        alike = (bid for bid in bids if self.bids and kind(bid) == kind(self.bids[-1]))
        return (next(alike, bids[0]),)

    def apply(self, move: TurnMove) -> Self | Verdict:
        if isinstance(move, Bid):
            mover = next_holder(self.hands, self.mover)
            return self.of(self.terms, self.has_strong, self.hands, mover, (*self.bids, move))
        truth = self.truth()
        assert truth and isinstance(move, Challenge | Call)  # noqa: PT018
        rule = _CHALLENGE
        if isinstance(move, Call):
            rule = next(each for each in self.terms.calls if each.kind == move.kind)
        losers = in_paying_order(rule.blame(move, truth, holders(self.hands)), move)
        rewarded = rule.rewards and move.seat not in losers
        return Verdict(move, self._is_forced(), truth, losers, rewarded=rewarded)

    def counted(self, hand: Hand) -> tuple[bool, ...]:
        return self.terms.counted(hand, self.bids[-1]) if self.bids else (False,) * len(hand)

    def claimant(self) -> int | None:
        return self.bids[-1].seat if self.bids else None

    def claim_odds(self, seat: int) -> float | None:
        if not self.bids:
            return None
        bid, unseen = self.bids[-1], [*map(len, self.hands[:seat] + self.hands[seat + 1 :])]
        return self.terms.odds(bid, self.terms.worth(self.hands[seat], bid), unseen)

    def truth(self) -> Truth | None:
        if not self.bids:
            return None
        bid, shown = self.bids[-1], []
        for seat in holders(self.hands):
            counted = self.terms.counted(hand := self.hands[seat], bid)
            shown.append(Shown(seat, hand, counted, self.terms.total(hand, counted)))
        return Truth(bid, tuple(shown))

    def seen_by(self, seat: int | None) -> Fields:
        twist = self.terms.twist
        return {"bids": self.bids, "twist": twist, "strict": bool(twist) and not self.terms.wild}

    def revealed(self) -> Fields:
        return {"hands": self.hands, "bids": self.bids}
