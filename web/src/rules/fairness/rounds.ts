import type { Stream } from "../../chance/stream";
import type { Bid, Card as CardName, Play, RoundKind, Suit } from "../../wire";
import { counted, PLAIN } from "../diceTerms";
import type { Hand, Parts } from "./parts";

type Dealt = { hands: Hand[]; suit?: Suit };

type RoundRules = {
  deal(dealer: Stream, sizes: number[], parts: Parts): Dealt;
  /** By how many the claim was short, or with a negative number, exceeded. */
  shortfall(claim: Bid | Play, dealt: Dealt, parts: Parts): number;
};

const SUITS: Suit[] = ["hearts", "spades", "royal"];
const DECK: CardName[] = [
  ...SUITS.flatMap((suit) => Array(6).fill(suit)),
  "big_joker",
  "small_joker",
];
const MOST_SEATS_FOR_ONE_DECK = 4;

export const ROUND_RULES: Record<RoundKind, RoundRules> = {
  cards: {
    deal(dealer, sizes, { prepare }) {
      const suit = SUITS[dealer.below(SUITS.length)] as Suit;
      const whole =
        sizes.length > MOST_SEATS_FOR_ONE_DECK ? DECK.flatMap((card) => [card, card]) : DECK;
      const deck = dealer.shuffled(prepare(whole, suit, sizes.filter(Boolean).length));
      return { hands: sizes.map((size) => deck.splice(0, size)), suit };
    },
    shortfall: (claim, { suit }) =>
      (claim as Play).cards.filter((card) => card !== suit && SUITS.includes(card as Suit)).length,
  },
  dice: {
    deal: (dealer, sizes) => ({ hands: sizes.map((size) => dealer.dice(size)) }),
    shortfall(claim, { hands }, { wild, total }) {
      const bid = claim as Bid;
      const worth = (hand: number[]) =>
        total(hand, counted({ ...PLAIN, wild }, hand, bid).filter(Boolean).length);
      return (hands as number[][]).reduce((short, hand) => short - worth(hand), bid.count);
    },
  },
};
