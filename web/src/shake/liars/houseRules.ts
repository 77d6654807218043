/** Dice Shake has every switch that a table's Liar's dice has, and follows the same twins. */

import type { DiceTerms } from "../../rules/diceTerms";
import { listing } from "../../rules/games";
import { type RuleWith, rulebookOf, TWINS } from "../../rules/house";
import type { Twin } from "../../rules/rulebook";
import type { GAMES } from "../../wire";

const GAME = "liars-dice";

type Listed = Extract<(typeof GAMES)[number], { name: typeof GAME }>["options"][number];
export type RuleName = Extract<Listed, { default: false }>["name"];
export type Having<Part extends keyof Twin> = RuleName & RuleWith<Part>;
export type Options = { wild: boolean; house: RuleName[] };

const listed = (rule: string) => listing(GAME).options.find(({ name }) => name === rule);

export const HOUSE_RULES = Object.keys(TWINS).filter(
  (name): name is RuleName => listed(name)?.default === false,
);

export const needsWild = (name: RuleName) => listed(name)?.needs.wild === true;

/** The rules that go with wild ones, or with strict ones. */
export function rulesAllowed(wild: boolean): RuleName[] {
  return HOUSE_RULES.filter((name) => wild || !needsWild(name));
}

export function termsOf({ wild, house }: Options): DiceTerms {
  return rulebookOf(GAME, { wild, ...Object.fromEntries(house.map((name) => [name, true])) }).dice;
}
