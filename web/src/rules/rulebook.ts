/** A game's parts, and what a house rule's twin may do to them. Tests hold them equal to Python's. */

import type { PenaltyKind, RoundKind } from "../wire";
import type { Bidding } from "./bidding";
import type { CardTerms } from "./cardTerms";
import type { CallRule, DiceTerms } from "./diceTerms";

export type Rulebook = {
  round: RoundKind;
  penalty: PenaltyKind;
  lives: number;
  handSize: number;
  dice: DiceTerms;
  cards: CardTerms;
  twists: (Twist & { name: string })[];
};

export type Ended = { sizes: number[]; losers: number[] };

/** Other terms for a single round of dice. */
export type Twist = {
  isDue(sizes: number[], earlier: Ended[]): boolean;
  terms: Partial<DiceTerms>;
};

/** What a house rule does while it is on. A call and a twist go by the rule's name. */
export type Twin = {
  call?: Omit<CallRule, "kind">;
  total?: DiceTerms["total"];
  bidding?: Bidding;
  twist?: Twist;
  /** Anything else. A rule that is on by default is also told when it is switched off. */
  amend?(book: Rulebook, value: number | boolean): Partial<Rulebook>;
  /** What Dice Shake's guide has on it, beyond the entry under its name. */
  topics?: readonly string[];
};
