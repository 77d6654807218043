"""A round of Card Mode: cards go face down, all claimed to be the True Suit."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, combinations, islice
from math import comb
from typing import ClassVar, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from bluffhouse.refusal import Refused
from bluffhouse.rules.awaits import Players, Timer
from bluffhouse.rules.moves import Card, Challenge, Deal, Hand, Pass, Play, SeatMove, Suit, TurnMove
from bluffhouse.rules.rounds.round import Below, Blame, RoundKind, Sizes, holders, next_holder
from bluffhouse.rules.verdict import Shown, Truth, Verdict, in_paying_order, whoever_is_wrong
from bluffhouse.rules.view import Claim, Fields, Reveal, View

SUITS: tuple[Suit, ...] = ("hearts", "spades", "royal")
JOKERS: tuple[Card, ...] = ("big_joker", "small_joker")
DECK: tuple[Card, ...] = (*(suit for suit in SUITS for _ in range(6)), *JOKERS)
CARDS_EACH = 5
MOST_PER_PLAY = 3
TRUE_CARDS = 8
MOST_SEATS_FOR_ONE_DECK = 4

Cards = tuple[Card, ...]


def is_true(card: object, suit: Suit | None) -> bool:
    """The one statement of which cards count: those of the True Suit, and those of no suit."""
    return card == suit or card not in SUITS


def count_true(cards: Iterable[object], suit: Suit | None) -> int:
    return sum([is_true(card, suit) for card in cards])


def truth_of(play: Play, suit: Suit | None) -> Truth:
    counted = tuple([is_true(card, suit) for card in play.cards])
    return Truth(play, (Shown(play.seat, play.cards, counted, sum(counted)),))


def _as_it_is(deck: Cards, suit: Suit, playing: int) -> Cards:
    return deck


class CardTerms(Struct, frozen=True):
    """What a house rule may amend about a round of cards."""

    kind: ClassVar[RoundKind] = "cards"

    hand_size: int = CARDS_EACH
    # In its order before the shuffle.
    deck: Cards = DECK
    # The deck for one round, given its True Suit and how many play.
    prepare: Callable[[Cards, Suit, int], Cards] = _as_it_is
    # Cards that may not be played with others.
    alone: Cards = ()
    blame: Blame = whoever_is_wrong

    @property
    def endings(self) -> tuple[str, ...]:
        return ()

    def for_round(self, sizes: Sizes, earlier: Sequence[Reveal]) -> Self:
        if len(sizes) <= MOST_SEATS_FOR_ONE_DECK:
            return self
        return replace(self, deck=tuple(card for card in self.deck for _ in range(2)))

    def draw(self, sizes: Sizes, below: Below) -> Deal:
        suit = SUITS[below(len(SUITS))]
        deck = list(self.prepare(self.deck, suit, len(sizes) - sizes.count(0)))
        for i in range(len(deck) - 1, 0, -1):
            j = below(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        from_the_top = iter(deck)
        return Deal(tuple([tuple(islice(from_the_top, size)) for size in sizes]), suit)

    def dealt(self, deal: Deal, opener: int, has_strong: bool) -> "CardRound":
        if deal.suit is None or deal.suit not in SUITS:
            raise Refused("bad_deal", "A deal of cards needs a suit: hearts, spades or royal.")
        deck = self.prepare(self.deck, deal.suit, len(holders(deal.hands)))
        for card, dealt in Counter(chain.from_iterable(deal.hands)).items():
            if dealt > (in_deck := deck.count(card)):
                raise Refused("bad_deal", f"The deck has {in_deck} of {card!r}, not {dealt}.")
        hands = cast("tuple[Cards, ...]", tuple(map(tuple, deal.hands)))
        return CardRound(self, has_strong, holders(hands), hands, deal.suit, opener)

    def claim_odds(self, view: View) -> float | None:
        return self.odds(view.plays[-1].count, view.suit, view.hand) if view.plays else None

    def odds(self, count: int, suit: Suit | None, hand: Hand) -> float:
        """That so many cards are true, were they drawn from all that are not in this hand now."""
        true_elsewhere = count_true(self.deck, suit) - count_true(hand, suit)
        return comb(true_elsewhere, count) / comb(len(self.deck) - len(hand), count)


@lru_cache(maxsize=4096)
def _plays(seat: int, hand: Cards, alone: Cards) -> tuple[Play, ...]:
    choices = chain.from_iterable(combinations(hand, n + 1) for n in range(MOST_PER_PLAY))
    allowed = (cards for cards in choices if len(cards) == 1 or set(cards).isdisjoint(alone))
    return tuple([Play(seat, cards) for cards in dict.fromkeys(allowed)])


class CardRound(Struct, frozen=True, gc=False):
    terms: CardTerms
    has_strong: bool
    # Spectators are among them.
    dealt_in: tuple[int, ...]
    hands: tuple[Cards, ...]
    suit: Suit
    mover: int
    plays: tuple[Play, ...] = ()
    passed: bool = False

    def awaits(self) -> Players:
        timer: Timer = "strong_before_turn" if self._window_open() and self.has_strong else "turn"
        return Players("turn", "forced" if self._is_last_holder() else timer, (self.mover,))

    def legal_moves(self, seat: int) -> tuple[TurnMove, ...]:
        if self._is_last_holder():
            return (Challenge(seat, strong=self.has_strong),)
        plays = _plays(seat, tuple(sorted(self.hands[seat])), self.terms.alone)
        if not self._window_open():
            return plays
        strong = (Challenge(seat, strong=True),) if self.has_strong else ()
        return (*plays, Pass(seat), Challenge(seat), *strong)

    def _is_last_holder(self) -> bool:
        return self.hands.count(()) == len(self.hands) - 1

    def _window_open(self) -> bool:
        return bool(self.plays) and not self.passed

    def objection(self, move: SeatMove) -> Refused:
        match move:
            case Challenge(strong=True) if not self.has_strong:
                return Refused("no_strong", "This game has no strong challenge.")
            case _ if self._is_last_holder():
                how = ", strongly" if self.has_strong else ""
                return Refused("must_challenge", f"The last player with cards must challenge{how}.")
            case Play():
                return self._objection_to_play(move)
            case Pass() | Challenge() if not self._window_open():
                reason = "You let that play stand" if self.passed else "Nobody has played yet"
                return Refused("nothing_to_challenge", f"{reason}, so play some cards.")
            case Challenge():
                return Refused("bad_move", f"`strong` is true or false, not {move.strong!r}.")
        return Refused("bad_move", "With cards you either play or challenge.")

    def _objection_to_play(self, play: Play) -> Refused:
        if not 1 <= (count := len(play.cards)) <= MOST_PER_PLAY:
            return Refused("card_count", f"A play is 1 to {MOST_PER_PLAY} cards, not {count}.")
        hand = self.hands[self.mover]
        for card in play.cards:
            if play.cards.count(card) > hand.count(card):
                return Refused("card_not_held", f"There is no {card!r} left in that hand.")
        return Refused("card_count", f"The {' or '.join(self.terms.alone)} must be played alone.")

    def timeout_moves(self) -> tuple[TurnMove, ...]:
        if self._window_open():
            return (Pass(self.mover),)
        return tuple(Play(self.mover, (card,)) for card in self.hands[self.mover])

    def apply(self, move: TurnMove) -> Self | Verdict:
        if isinstance(move, Play):
            return self._play(move)
        if isinstance(move, Pass):
            return replace(self, passed=True)
        truth = self.truth()
        assert truth and isinstance(move, Challenge)  # noqa: PT018
        losers = in_paying_order(self.terms.blame(move, truth, self.dealt_in), move)
        return Verdict(move, self._is_last_holder(), truth, losers)

    def _play(self, play: Play) -> Self:
        left = list(self.hands[self.mover])
        for card in play.cards:
            left.remove(card)
        hands = (*self.hands[: self.mover], tuple(left), *self.hands[self.mover + 1 :])
        plays = (*self.plays, Play(play.seat, tuple(play.cards)))
        return replace(
            self, hands=hands, mover=next_holder(hands, self.mover), plays=plays, passed=False
        )

    def counted(self, hand: Hand) -> tuple[bool, ...]:
        return tuple([is_true(card, self.suit) for card in hand])

    def claimant(self) -> int | None:
        return self.plays[-1].seat if self._window_open() else None

    def claim_odds(self, seat: int) -> float | None:
        if not self.plays:
            return None
        return self.terms.odds(len(self.plays[-1].cards), self.suit, self.hands[seat])

    def truth(self) -> Truth | None:
        return truth_of(self.plays[-1], self.suit) if self.plays else None

    def seen_by(self, seat: int | None) -> Fields:
        played = tuple([play.cards for play in self.plays if play.seat == seat])
        return {"suit": self.suit, "plays": self._claims(), "played": played, "passed": self.passed}

    def revealed(self) -> Fields:
        return {"suit": self.suit, "plays": self._claims(), "cards": self.plays[-1].cards}

    def _claims(self) -> tuple[Claim, ...]:
        return tuple([Claim(play.seat, len(play.cards)) for play in self.plays])
