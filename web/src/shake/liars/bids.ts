/** The rules of bidding. A test holds them equal to Python's. */

export type Bid = { count: number; face: number };

export const FACES = [1, 2, 3, 4, 5, 6];

/** The lowest count at which `face` beats the standing bid. It may be more dice than there are. */
export function lowestCount(face: number, standing: Bid | undefined): number {
  return standing ? standing.count + (face > standing.face ? 0 : 1) : 1;
}

export function isLegal({ count, face }: Bid, standing: Bid | undefined, dice: number): boolean {
  return FACES.includes(face) && count >= lowestCount(face, standing) && count <= dice;
}

export function smallestRaise(standing: Bid | undefined, dice: number): Bid | undefined {
  const face = standing ? (standing.face % 6) + 1 : 1;
  const bid = { count: lowestCount(face, standing), face };
  return isLegal(bid, standing, dice) ? bid : undefined;
}

export function countsFor(die: number, face: number, wild: boolean): boolean {
  return die === face || (wild && die === 1);
}

export function countOf(hands: readonly number[][], face: number, wild: boolean): number {
  return hands.flat().filter((die) => countsFor(die, face, wild)).length;
}
