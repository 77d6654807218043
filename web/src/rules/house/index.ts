/** The twins of Python's house rules. The table, the fairness check and Dice Shake follow these. */

import type { TavernGame } from "../../wire";
import { PLAIN_CARDS } from "../cardTerms";
import { DICE_EACH, PLAIN } from "../diceTerms";
import { listing, type OptionName, type Options } from "../games";
import type { Rulebook, Twin } from "../rulebook";
import { calza } from "./calza";
import { combos } from "./combos";
import { devil } from "./devil";
import { DUDO } from "./dudo";
import { palifico } from "./palifico";
import { spot_on } from "./spot_on";
import { zhai } from "./zhai";

/** Dice Shake lists its rules in this order. */
export const TWINS = {
  health: { amend: (_, lives) => ({ lives: Number(lives) }) },
  wild: { amend: ({ dice }, on) => ({ dice: { ...dice, wild: Boolean(on) } }) },
  dice: { amend: (_, count) => ({ lives: Number(count), handSize: Number(count) }) },
  roulette: { amend: () => ({ penalty: "six_cups", lives: 1 }) },
  rounds: {},
  devil,
  zhai,
  combos,
  spot_on,
  palifico,
  calza,
} satisfies Record<OptionName, Twin>;

/** The rules whose twins have this part. A page that asks for a string of each must have them all. */
export type RuleWith<Part extends keyof Twin> = {
  [Name in OptionName]: Part extends keyof (typeof TWINS)[Name] ? Name : never;
}[OptionName];

export function rulebookOf(game: TavernGame, chosen: Options): Rulebook {
  const { round_kind: round, penalty, options } = listing(game);
  const plain: Rulebook = {
    round,
    penalty,
    lives: 1,
    handSize: DICE_EACH,
    dice: game === "dudo" ? { ...PLAIN, bidding: DUDO } : PLAIN,
    cards: PLAIN_CARDS,
    twists: [],
  };
  return options.reduce((book, { name, default: usual }) => {
    const [twin, value]: [Twin, number | boolean] = [TWINS[name], chosen[name] ?? usual ?? false];
    const next = value ? withParts(book, name, twin) : book;
    return value || usual ? { ...next, ...twin.amend?.(next, value) } : book;
  }, plain);
}

function withParts(book: Rulebook, name: OptionName, twin: Twin): Rulebook {
  const { call, total, bidding, twist } = twin;
  const dice = {
    ...book.dice,
    ...(call && { calls: [...book.dice.calls, { ...call, kind: name }] }),
    ...(total && { total, countingRule: name }),
    ...(bidding && { bidding, biddingRule: name }),
  };
  return { ...book, dice, twists: twist ? [...book.twists, { ...twist, name }] : book.twists };
}
