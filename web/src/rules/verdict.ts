/** How a round of dice ended. It may have no loser, one or several. */

import type { Bid } from "./bidding";

export type Claim = { bid: Bid; bidder: number };
/** `worth` is what the dice add up to, which a house rule may make more or less than those counted. */
export type Shown = { counted: boolean[]; worth: number };
export type Truth = Claim & { shown: Shown[]; found: number };
/** Who loses when `caller` ends the round. */
export type Blame = (caller: number, truth: Truth, playing: number[]) => number[];
/** The losers are in the order in which they pay. */
export type Verdict = Truth & { kind: string; caller: number; losers: number[] };

export const whoeverIsWrong: Blame = (caller, { bid, bidder, found }) => [
  found < bid.count ? bidder : caller,
];

/** Clockwise, from the seat that challenged or called. */
export function inPayingOrder(losers: number[], caller: number): number[] {
  return [...losers].sort((a, b) => Number(a < caller) - Number(b < caller) || a - b);
}

export function victor({ caller, bidder, losers }: Verdict): number {
  return losers.includes(caller) ? bidder : caller;
}

/** Where nobody is ever out. */
export function nextOpener(verdict: Verdict): number {
  return verdict.losers.length === 1 ? (verdict.losers[0] as number) : victor(verdict);
}
