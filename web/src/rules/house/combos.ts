/** A straight adds nothing to a count. Five dice that all count add six, or seven if alike. */

import type { Twin } from "../rulebook";

function total(hand: number[], counting: number): number {
  const faces = new Set(hand).size;
  if (faces === 5) return 0;
  return counting === 5 ? 6 + Number(faces === 1) : counting;
}

export const combos = { total } satisfies Twin;
