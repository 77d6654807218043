"""A round of Card Mode: cards go face down, all claimed to be the True Suit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations
from typing import Self, cast

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.moves import Card, Challenge, Deal, Hand, Pass, Play, Suit, TurnMove
from bluffhouse.rules.round import Below, Choices, answers, check_hand_sizes, next_holder
from bluffhouse.rules.view import Claim, Options, Reveal, View

SUITS: tuple[Suit, ...] = ("hearts", "spades", "royal")
JOKERS: tuple[Card, ...] = ("big_joker", "small_joker")
DECK: tuple[Card, ...] = (*(suit for suit in SUITS for _ in range(6)), *JOKERS)
CARDS_EACH = 5
MOST_PER_PLAY = 3
TRUE_CARDS = 8

Cards = tuple[Card, ...]


def is_true(card: object, suit: Suit | None) -> bool:
    return card == suit or card in JOKERS


def count_true(cards: Iterable[object], suit: Suit | None) -> int:
    return sum(is_true(card, suit) for card in cards)


class CardRound(Struct, frozen=True, gc=False):
    hands: tuple[Cards, ...]
    suit: Suit
    turn: int
    plays: tuple[Play, ...] = ()
    passed: bool = False

    @classmethod
    def draw(cls, options: Options, playing: Sequence[bool], below: Below) -> Deal:
        suit = SUITS[below(len(SUITS))]
        deck = list(DECK)
        for i in range(len(deck) - 1, 0, -1):
            j = below(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        hands = (tuple(deck[top : top + CARDS_EACH]) for top in range(0, len(deck), CARDS_EACH))
        return Deal(tuple(next(hands) if each else () for each in playing), suit)

    @classmethod
    def dealt(cls, options: Options, playing: Sequence[bool], deal: Deal, opener: int) -> Self:
        check_hand_sizes(deal, playing, CARDS_EACH)
        if deal.suit is None or deal.suit not in SUITS:
            raise Refused("bad_deal", "A deal of cards needs a suit: hearts, spades or royal.")
        for card, dealt in Counter(chain.from_iterable(deal.hands)).items():
            if dealt > (in_deck := DECK.count(card)):
                raise Refused("bad_deal", f"The deck has {in_deck} of {card!r}, not {dealt}.")
        return cls(cast("tuple[Cards, ...]", tuple(map(tuple, deal.hands))), deal.suit, opener)

    def legal_moves(self) -> tuple[TurnMove, ...]:
        if forced := self.forced_move():
            return (forced,)
        seat, hand = self.turn, sorted(self.hands[self.turn])
        choices = chain.from_iterable(combinations(hand, n + 1) for n in range(MOST_PER_PLAY))
        plays = tuple(Play(seat, cards) for cards in dict.fromkeys(choices))
        if not self._window_open():
            return plays
        return (*plays, Pass(seat), Challenge(seat), Challenge(seat, strong=True))

    def choices(self) -> Choices:
        legal = self.legal_moves()
        most = max((len(move.cards) for move in legal if type(move) is Play), default=0)
        return Choices(("play", *answers(legal)), most) if most else Choices(answers(legal))

    def forced_move(self) -> Challenge | None:
        only_holder = self.hands.count(()) == len(self.hands) - 1
        return Challenge(self.turn, strong=True) if only_holder else None

    def timeout_moves(self) -> tuple[TurnMove, ...]:
        if self._window_open():
            return (Pass(self.turn),)
        return tuple(Play(self.turn, (card,)) for card in self.hands[self.turn])

    def apply(self, move: TurnMove) -> Self | Reveal:
        if (forced := self.forced_move()) and move != forced:
            raise Refused("must_challenge", "The last player with cards must challenge, strongly.")
        if isinstance(move, Play):
            return self._play(move)
        if not isinstance(move, Pass | Challenge):
            raise Refused("bad_move", "There is no bidding in Card Mode.")
        if not self._window_open():
            reason = "You let that play stand" if self.passed else "Nobody has played yet"
            raise Refused("nothing_to_challenge", f"{reason}, so play some cards.")
        return replace(self, passed=True) if isinstance(move, Pass) else self._challenge(move)

    def _window_open(self) -> bool:
        return bool(self.plays) and not self.passed

    def _play(self, play: Play) -> Self:
        if not 1 <= len(play.cards) <= MOST_PER_PLAY:
            raise Refused(
                "card_count", f"A play is 1 to {MOST_PER_PLAY} cards, not {len(play.cards)}."
            )
        left = list(self.hands[self.turn])
        for card in play.cards:
            if card not in left:
                raise Refused("card_not_held", f"There is no {card!r} left in that hand.")
            left.remove(card)
        hands = (*self.hands[: self.turn], tuple(left), *self.hands[self.turn + 1 :])
        plays = (*self.plays, Play(play.seat, tuple(play.cards)))
        return replace(
            self, hands=hands, turn=next_holder(hands, self.turn), plays=plays, passed=False
        )

    def _challenge(self, challenge: Challenge) -> Reveal:
        play = self.plays[-1]
        found = count_true(play.cards, self.suit)
        return Reveal(
            challenger=self.turn,
            accused=play.seat,
            strong=challenge.strong,
            forced=self.forced_move() is not None,
            losers=(self.turn if found == len(play.cards) else play.seat,),
            found=found,
            suit=self.suit,
            plays=self._claims(),
            cards=play.cards,
        )

    def _claims(self) -> tuple[Claim, ...]:
        return tuple(Claim(play.seat, len(play.cards)) for play in self.plays)

    def counted(self, hand: Hand) -> tuple[bool, ...]:
        return tuple([is_true(card, self.suit) for card in hand])

    def show(self, view: View) -> View:
        played = tuple(play.cards for play in self.plays if play.seat == view.seat)
        return replace(
            view, suit=self.suit, plays=self._claims(), played=played, passed=self.passed
        )
