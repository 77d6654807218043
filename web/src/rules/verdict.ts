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

/** What a hand adds beyond its dice that count. It is negative where the hand adds less. */
export const bonus = ({ counted, worth }: Shown) => worth - counted.filter(Boolean).length;

/** The seats that were dealt something. */
export const holders = (hands: unknown[][]) =>
  [...hands.keys()].filter((seat) => hands[seat]?.length);
export const allBut = (seat: number, playing: number[]) => playing.filter((each) => each !== seat);

export const whoeverIsWrong: Blame = (caller, { bid, bidder, found }) => [
  found < bid.count ? bidder : caller,
];

/** Clockwise, from the seat that challenged or called. */
export function inPayingOrder(losers: number[], caller: number): number[] {
  return [...losers].sort((a, b) => Number(a < caller) - Number(b < caller) || a - b);
}

export function victor({
  caller,
  bidder,
  losers,
}: Pick<Verdict, "caller" | "bidder" | "losers">): number {
  return losers.includes(caller) ? bidder : caller;
}

/** Where nobody is ever out. */
export function nextOpener(verdict: Verdict): number {
  return verdict.losers.length === 1 ? (verdict.losers[0] as number) : victor(verdict);
}
