import { type Bid, type Bidding, MORE_DICE_OR_A_HIGHER_FACE } from "./bidding";
import { type Blame, type Claim, inPayingOrder, type Verdict, whoeverIsWrong } from "./verdict";

export const DICE_EACH = 5;

/** A way to end a round. */
export type CallRule = { kind: string; blame: Blame };

export const CHALLENGE: CallRule = { kind: "challenge", blame: whoeverIsWrong };

/** What a house rule may amend about a round of dice. */
export type DiceTerms = {
  wild: boolean;
  bidding: Bidding;
  /** What a hand adds to a count, given how many of its dice count. */
  total(hand: number[], counting: number): number;
  calls: CallRule[];
};

export const PLAIN: DiceTerms = {
  wild: true,
  bidding: MORE_DICE_OR_A_HIGHER_FACE,
  total: (_, counting) => counting,
  calls: [],
};

/** The one statement of which dice count toward a bid. */
export function counted(terms: DiceTerms, hand: number[], bid: Bid): boolean[] {
  const wild = terms.wild && !bid.zhai;
  return hand.map((die) => die === bid.face || (wild && die === 1));
}

export function judge(
  terms: DiceTerms,
  hands: number[][],
  claim: Claim,
  caller: number,
  { kind, blame }: CallRule,
): Verdict {
  const shown = hands.map((hand) => {
    const marks = counted(terms, hand, claim.bid);
    return { counted: marks, worth: terms.total(hand, marks.filter(Boolean).length) };
  });
  const truth = { ...claim, shown, found: shown.reduce((sum, { worth }) => sum + worth, 0) };
  const losers = inPayingOrder(blame(caller, truth, [...hands.keys()]), caller);
  return { ...truth, kind, caller, losers };
}
