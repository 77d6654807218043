/** One round as a value. A step that does not apply where the round stands changes nothing. */

import { Stream } from "../../chance/stream";
import { type Bid, raises, sameBid } from "../../rules/bidding";
import { type CallRule, CHALLENGE, DICE_EACH, type DiceTerms, judge } from "../../rules/diceTerms";
import type { Claim, Verdict } from "../../rules/verdict";
import { type Options, termsOf } from "./houseRules";

type Stage =
  | { at: "confirm" | "shake" | "memorise"; seat: number }
  | { at: "bidding" }
  | { at: "reveal"; verdict: Verdict };

export type Round = Options & {
  number: number;
  key: Uint8Array;
  hands: number[][];
  terms: DiceTerms;
  opener: number;
  /** How often each seat's dice have been shown. */
  looks: number[];
  /** Those that were put in the tracker. */
  bids: Bid[];
  stage: Stage;
};

export function deal(
  setup: Options & Pick<Round, "number" | "key" | "opener">,
  players: number,
): Round {
  const stream = new Stream(setup.key, `deal/${setup.number}`);
  const hands = Array.from({ length: players }, () => stream.dice(DICE_EACH));
  return {
    ...setup,
    terms: termsOf(setup),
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

/** Every bid that may follow `standing`, from the smallest. */
export function openBids(round: Round, standing: Bid | undefined): Bid[] {
  return raises(round.terms.bidding, standing, round.hands.length, diceOnTable(round));
}

export function raise(round: Round, wanted: Bid): Round {
  const bid = openBids(round, round.bids.at(-1)).find((open) => sameBid(open, wanted));
  return bid && round.stage.at === "bidding" ? { ...round, bids: [...round.bids, bid] } : round;
}

export function undo(round: Round): Round {
  return round.stage.at === "bidding" ? { ...round, bids: round.bids.slice(0, -1) } : round;
}

/** The tracker may have missed bids, so any that could open will do. The highest can only be challenged. */
export function mayEnd(round: Round, bid: Bid, call: CallRule): boolean {
  if (!openBids(round, undefined).some((open) => sameBid(open, bid))) return false;
  return call.kind === CHALLENGE.kind || openBids(round, bid).length > 0;
}

/** The player after the bidder challenges, or makes another call. */
export function end(round: Round, claim: Claim, call: CallRule): Round {
  if (round.stage.at !== "bidding" || !mayEnd(round, claim.bid, call)) return round;
  const verdict = judge(round.terms, round.hands, claim, seatAfter(round, claim.bidder), call);
  return { ...round, stage: { at: "reveal", verdict } };
}
