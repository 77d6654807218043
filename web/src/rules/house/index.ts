/** The house rules that the pages play by themselves, a file each. */

import { type DiceTerms, PLAIN } from "../diceTerms";
import { combos } from "./combos";
import { spotOn } from "./spot_on";
import { zhai } from "./zhai";

export const HOUSE_RULES = [zhai, combos, spotOn];

export type RuleName = (typeof HOUSE_RULES)[number]["name"];
export type Options = { wild: boolean; house: RuleName[] };

/** The rules that go with wild ones, or with strict ones. */
export function rulesAllowed(wild: boolean): RuleName[] {
  return HOUSE_RULES.filter(({ needsWild }) => wild || !needsWild).map(({ name }) => name);
}

export function termsOf({ wild, house }: Options): DiceTerms {
  const chosen = HOUSE_RULES.filter(({ name }) => house.includes(name));
  return chosen.reduce((terms, rule) => rule.amend(terms), { ...PLAIN, wild });
}
