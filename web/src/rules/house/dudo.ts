/** Bidding in Dudo, where a bid on ones is worth two of another face. */

import { type Bid, type Bidding, FACES, MORE_DICE_OR_A_HIGHER_FACE as PLAIN } from "../bidding";

function toBeat(standing: Bid, face: number): number {
  if (standing.face === 1) return face === 1 ? standing.count + 1 : 2 * standing.count + 1;
  if (face === 1) return Math.ceil(standing.count / 2);
  return standing.count + Number(face <= standing.face);
}

export const DUDO: Bidding = {
  ...PLAIN,
  lowest: (standing) =>
    standing
      ? FACES.map((face) => ({ count: toBeat(standing, face), face }))
      : FACES.slice(1).map((face) => ({ count: 1, face })),
};
