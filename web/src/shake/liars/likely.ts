/** Which counts a table is likely to say, so that those are the ones on show. */

import { type Bid, FACES } from "../../rules/bidding";
import { counted } from "../../rules/diceTerms";
import { diceOnTable, type Round } from "./round";

/** How high the first page must reach, as a share of the usual count. */
const REACH = { opening: 1, raise: 0, last: 1.2 };

/** How many dice usually count toward a bid of this one's kind, or of the usual kind. */
export function usualCount(round: Round, like?: Bid): number {
  const faces = counted(round.terms, FACES, { ...like, count: 1, face: 6 }).filter(Boolean).length;
  return (diceOnTable(round) * faces) / FACES.length;
}

/** One bid for each count in a run of one kind, in pages of at most `room`, the likeliest page first. */
export function likelyFirst(
  round: Round,
  run: Bid[],
  room: number,
  asked: keyof typeof REACH,
): Bid[][] {
  const rungs = run.filter((bid, at) => bid.count !== run[at - 1]?.count);
  const high = Math.round(REACH[asked] * usualCount(round, run[0]));
  const paged = (bids: Bid[]): Bid[][] =>
    bids.length ? [bids.slice(0, room), ...paged(bids.slice(room))] : [];
  const tooLow = ({ count }: Bid) => count <= high - room;
  return [...paged(rungs.filter((bid) => !tooLow(bid))), ...paged(rungs.filter(tooLow))];
}
