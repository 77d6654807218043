/** A player who first falls to one die gets a round of their own: strict, and on one face. */

import { type Bidding, MORE_DICE_OR_A_HIGHER_FACE as PLAIN } from "../bidding";
import type { Ended, Twin } from "../rulebook";

const FEWEST_PLAYERS = 3;

const bidding: Bidding = {
  ...PLAIN,
  lowest: (standing, players) =>
    standing
      ? [{ count: standing.count + 1, face: standing.face }]
      : PLAIN.lowest(undefined, players),
};

function isDue(sizes: number[], earlier: Ended[]): boolean {
  const fellFirst = (seat: number) =>
    sizes[seat] === 1 && earlier.every((round) => round.sizes[seat] !== 1);
  return sizes.filter(Boolean).length >= FEWEST_PLAYERS && !!earlier.at(-1)?.losers.some(fellFirst);
}

export const palifico = { twist: { isDue, terms: { wild: false, bidding } } } satisfies Twin;
