"""A round of bids on hidden dice: the round of both Sifter Mode and Liar's dice."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.moves import Bid, Challenge, Deal, Hand, TurnMove
from bluffhouse.rules.round import Below, Choices, answers, check_hand_sizes, next_holder
from bluffhouse.rules.view import Options, Reveal, View

DICE_EACH = 5
FACES = range(1, 7)


def dice_counted(hand: Hand, face: int, wild: bool) -> tuple[bool, ...]:
    """For each die: whether it counts toward a bid on `face`."""
    return tuple([die == face or (wild and die == 1) for die in hand])


def count_dice(hand: Hand, face: int, wild: bool) -> int:
    """How many of these dice count toward a bid on `face`."""
    return hand.count(face) + (hand.count(1) if wild and face != 1 else 0)


def rank(bid: Bid) -> int:
    """A bid's place on the ladder, from 1 for "1 one". A raise is any higher place."""
    return (bid.count - 1) * 6 + bid.face


@cache
def _ladder(seat: int, dice: int) -> tuple[Bid, ...]:
    return tuple(Bid(seat, count, face) for count in range(1, dice + 1) for face in FACES)


@cache
def _legal_moves(seat: int, dice: int, standing: int, has_strong: bool) -> tuple[TurnMove, ...]:
    raises = _ladder(seat, dice)[standing:]
    if not standing:
        return raises
    if raises and has_strong:
        return (*raises, Challenge(seat), Challenge(seat, strong=True))
    return (*raises, Challenge(seat))


class DiceRound(Struct, frozen=True, gc=False):
    hands: tuple[Hand, ...]
    dice: int
    wild: bool
    # Only a game with health has a strong challenge.
    has_strong: bool
    turn: int
    bids: tuple[Bid, ...] = ()
    # The rank of the standing bid.
    standing: int = 0

    @classmethod
    def draw(cls, options: Options, playing: Sequence[bool], below: Below) -> Deal:
        hands, dice = [], range(options.get("dice", DICE_EACH))
        for still_in in playing:
            hand: Hand = ()
            for _ in dice if still_in else ():
                hand += (1 + below(6),)
            hands.append(hand)
        return Deal(tuple(hands))

    @classmethod
    def dealt(cls, options: Options, playing: Sequence[bool], deal: Deal, opener: int) -> Self:
        check_hand_sizes(deal, playing, options.get("dice", DICE_EACH))
        if deal.suit is not None:
            raise Refused("bad_deal", "A deal of dice has no suit.")
        hands = tuple(map(tuple, deal.hands))
        dice = sum(hands, ())
        for die in dice:
            if type(die) is not int or not 1 <= die <= 6:
                raise Refused("bad_deal", f"A die shows 1 to 6, not {die!r}.")
        return cls(hands, len(dice), bool(options.get("wild", True)), "health" in options, opener)

    def legal_moves(self) -> tuple[TurnMove, ...]:
        return _legal_moves(self.turn, self.dice, self.standing, self.has_strong)

    def choices(self) -> Choices:
        legal = self.legal_moves()
        # Any six raises in a row have one of each face, and the challenges come last.
        lowest = {move.face: move.count for move in legal[:6] if type(move) is Bid}
        can = answers(legal[-2:])
        return Choices(("bid", *can), lowest) if lowest else Choices(can)

    def forced_move(self) -> Challenge | None:
        return Challenge(self.turn) if self.standing == 6 * self.dice else None

    def timeout_moves(self) -> tuple[TurnMove, ...]:
        return self.legal_moves()[:1]

    def apply(self, move: TurnMove) -> Self | Reveal:
        if type(move) is Challenge:
            return self._challenge(move)
        if type(move) is not Bid:
            raise Refused("bad_move", "With dice you either bid or challenge.")
        count, face = move.count, move.face
        if type(face) is not int or not 1 <= face <= 6:
            raise Refused("impossible_bid", f"A face is 1 to 6, not {face!r}.")
        if type(count) is not int or not 1 <= count <= self.dice:
            raise Refused("impossible_bid", f"A count is 1 to {self.dice} here, not {count!r}.")
        if (height := rank(move)) <= self.standing:
            raise Refused(
                "bid_too_low",
                f"{count} × {face} does not beat {self.bids[-1].count} × {self.bids[-1].face}: "
                "bid more dice, or as many of a higher face.",
            )
        turn, bids = next_holder(self.hands, self.turn), (*self.bids, move)
        return type(self)(self.hands, self.dice, self.wild, self.has_strong, turn, bids, height)

    def _challenge(self, challenge: Challenge) -> Reveal:
        if not self.bids:
            raise Refused("nothing_to_challenge", "Nobody has bid yet.")
        forced = self.forced_move() is not None
        if challenge.strong and not self.has_strong:
            raise Refused("no_strong", "This game has no strong challenge.")
        if challenge.strong and forced:
            raise Refused("no_strong", "The highest bid is challenged normally, never strongly.")
        bid = self.bids[-1]
        found = count_dice(sum(self.hands, ()), bid.face, self.wild)
        loser = self.turn if found >= bid.count else bid.seat
        return Reveal(
            self.turn, bid.seat, challenge.strong, forced, (loser,), found, self.hands, self.bids
        )

    def counted(self, hand: Hand) -> tuple[bool, ...]:
        if not self.bids:
            return (False,) * len(hand)
        return dice_counted(hand, self.bids[-1].face, self.wild)

    def show(self, view: View) -> View:
        return replace(view, bids=self.bids)
