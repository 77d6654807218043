import type { Stream } from "../../chance/stream";
import type { Bid, Card as CardName, Deal, Play, RoundKind, Suit } from "../../wire";
import { type CallRule, judge } from "../diceTerms";
import type { Rulebook } from "../rulebook";
import { holders, inPayingOrder } from "../verdict";

export type Hand = Deal["hands"][number];
type Dealt = { hands: Hand[]; suit?: Suit };
type Ending = { claim: Bid | Play; caller: number; call: CallRule };

type RoundRules = {
  deal(dealer: Stream, sizes: number[], book: Rulebook): Dealt;
  /** In the order in which they pay. */
  losers(ending: Ending, dealt: Dealt, book: Rulebook): number[];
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
    deal(dealer, sizes, { cards }) {
      const suit = SUITS[dealer.below(SUITS.length)] as Suit;
      const whole =
        sizes.length > MOST_SEATS_FOR_ONE_DECK ? DECK.flatMap((card) => [card, card]) : DECK;
      const deck = dealer.shuffled(cards.prepare(whole, suit, sizes.filter(Boolean).length));
      return { hands: sizes.map((size) => deck.splice(0, size)), suit };
    },
    losers({ claim, caller }, { hands, suit }, { cards }) {
      const play = claim as Play;
      const lied = play.cards.some((card) => card !== suit && SUITS.includes(card as Suit));
      return inPayingOrder(
        cards.blame(play, holders(hands)) ?? [lied ? play.seat : caller],
        caller,
      );
    },
  },
  dice: {
    deal: (dealer, sizes) => ({ hands: sizes.map((size) => dealer.dice(size)) }),
    losers: ({ claim, caller, call }, { hands }, { dice }) =>
      judge(dice, hands as number[][], { bid: claim as Bid, bidder: claim.seat }, caller, call)
        .losers,
  },
};
