import type { DiceTerms } from "./diceTerms";

/** An option that is off unless it is chosen, and what it does. */
export type HouseRule<Name extends string> = {
  name: Name;
  amend(terms: DiceTerms): DiceTerms;
  /** Whether it makes sense only while ones are wild. */
  needsWild?: true;
};
