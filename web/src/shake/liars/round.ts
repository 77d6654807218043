/** One round as a value. A step that does not apply where the round stands changes nothing. */

import { Stream } from "../../chance/stream";
import { type Bid, countOf, isLegal } from "./bids";

export const DICE_EACH = 5;

export type Claim = { bid: Bid; bidder: number };
export type Verdict = Claim & { challenger: number; found: number; loser: number };

type Stage =
  | { at: "confirm" | "shake" | "memorise"; seat: number }
  | { at: "bidding" }
  | { at: "reveal"; verdict: Verdict };

export type Round = {
  number: number;
  key: Uint8Array;
  hands: number[][];
  wild: boolean;
  opener: number;
  /** How often each seat's dice have been shown. */
  looks: number[];
  /** Those that were put in the tracker. */
  bids: Bid[];
  stage: Stage;
};

export function deal(
  terms: Pick<Round, "number" | "key" | "wild" | "opener">,
  players: number,
): Round {
  const stream = new Stream(terms.key, `deal/${terms.number}`);
  const hands = Array.from({ length: players }, () => stream.dice(DICE_EACH));
  return {
    ...terms,
    hands,
    looks: hands.map(() => 0),
    bids: [],
    stage: { at: "confirm", seat: 0 },
  };
}

export const diceOnTable = (round: Round) => round.hands.length * DICE_EACH;
export const seatAfter = (round: Round, seat: number) => (seat + 1) % round.hands.length;
export const toMove = (round: Round) => (round.opener + round.bids.length) % round.hands.length;

export function standingClaim({ bids, opener, hands }: Round): Claim | undefined {
  const bid = bids.at(-1);
  return bid && { bid, bidder: (opener + bids.length - 1) % hands.length };
}

/** The next seat that has yet to see its dice. */
export function nextToLook(round: Round): number | undefined {
  return round.looks.includes(0) ? round.looks.indexOf(0) : undefined;
}

export function confirm(round: Round): Round {
  const { stage } = round;
  return stage.at === "confirm" ? { ...round, stage: { ...stage, at: "shake" } } : round;
}

export function show(round: Round): Round {
  const { stage } = round;
  if (stage.at !== "shake") return round;
  const looks = round.looks.map((times, seat) => (seat === stage.seat ? times + 1 : times));
  return { ...round, looks, stage: { ...stage, at: "memorise" } };
}

export function pass(round: Round): Round {
  if (!("seat" in round.stage)) return round;
  const seat = nextToLook(round);
  return { ...round, stage: seat === undefined ? { at: "bidding" } : { at: "confirm", seat } };
}

/** Takes a look back to its first step, since the phone may be in other hands by now. */
export function cover(round: Round): Round {
  const { stage } = round;
  return "seat" in stage ? { ...round, stage: { ...stage, at: "confirm" } } : round;
}

export function lookAgain(round: Round, seat: number): Round {
  return round.stage.at === "bidding" ? { ...round, stage: { at: "confirm", seat } } : round;
}

export function raise(round: Round, bid: Bid): Round {
  const legal = round.stage.at === "bidding" && isLegal(bid, round.bids.at(-1), diceOnTable(round));
  return legal ? { ...round, bids: [...round.bids, bid] } : round;
}

export function undo(round: Round): Round {
  return round.stage.at === "bidding" ? { ...round, bids: round.bids.slice(0, -1) } : round;
}

export function challenge(round: Round, { bid, bidder }: Claim): Round {
  if (round.stage.at !== "bidding" || !isLegal(bid, undefined, diceOnTable(round))) return round;
  const challenger = seatAfter(round, bidder);
  const found = countOf(round.hands, bid.face, round.wild);
  const loser = found >= bid.count ? challenger : bidder;
  return { ...round, stage: { at: "reveal", verdict: { bid, bidder, challenger, found, loser } } };
}
