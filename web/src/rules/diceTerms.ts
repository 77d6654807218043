import { type Bid, type Bidding, kindOf, MORE_DICE_OR_A_HIGHER_FACE } from "./bidding";
import {
  type Blame,
  type Claim,
  holders,
  inPayingOrder,
  type Shown,
  type Verdict,
  whoeverIsWrong,
} from "./verdict";

export const DICE_EACH = 5;

/** A way to end a round. Where it `rewards`, a caller who is right wins a life back. */
export type CallRule = { kind: string; blame: Blame; rewards?: boolean };

export const CHALLENGE: CallRule = { kind: "challenge", blame: whoeverIsWrong };

/** What a house rule may amend about a round of dice. */
export type DiceTerms = {
  wild: boolean;
  bidding: Bidding;
  /** What a hand adds to a count, given how many of its dice count. */
  total(hand: number[], counting: number): number;
  calls: CallRule[];
  /** The house rules that `bidding` and `total` come from, for a page to explain them by. */
  biddingRule?: string;
  countingRule?: string;
};

export const PLAIN: DiceTerms = {
  wild: true,
  bidding: MORE_DICE_OR_A_HIGHER_FACE,
  total: (_, counting) => counting,
  calls: [],
};

export function onesAreWild(terms: DiceTerms, bid: Bid | null): boolean {
  return terms.wild && (!bid || kindOf(bid) === "wild");
}

/** The one statement of which dice count toward a bid. */
export function counted(terms: DiceTerms, hand: number[], bid: Bid): boolean[] {
  return hand.map((die) => die === bid.face || (die === 1 && onesAreWild(terms, bid)));
}

export function shownToward(terms: DiceTerms, hand: number[], bid: Bid): Shown {
  const marks = counted(terms, hand, bid);
  return { counted: marks, worth: hand.length && terms.total(hand, marks.filter(Boolean).length) };
}

export function judge(
  terms: DiceTerms,
  hands: number[][],
  claim: Claim,
  caller: number,
  { kind, blame }: CallRule,
): Verdict {
  const shown = hands.map((hand) => shownToward(terms, hand, claim.bid));
  const truth = { ...claim, shown, found: shown.reduce((sum, { worth }) => sum + worth, 0) };
  const losers = inPayingOrder(blame(caller, truth, holders(hands)), caller);
  return { ...truth, kind, caller, losers };
}
