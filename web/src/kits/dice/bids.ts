/** Which bids a player may make next, and which of them they are likely to want. */

import { type Bid, byKind, FACES, raises, sameBid, sameKind } from "../../rules/bidding";
import { counted, type DiceTerms } from "../../rules/diceTerms";
import { rulebookOf } from "../../rules/house";
import type { TableView } from "../../wire";

/** A row of 44 px targets on the narrowest phone holds these, and the list of all the others. */
export const BIDS_IN_A_ROW = 6;
const SMALLEST_RAISES = 2;
const OF_THE_OTHER_KIND = 2;

export const diceInPlay = (view: TableView) => view.hand_sizes.reduce((sum, size) => sum + size, 0);

export function termsAt({ game, options, twist }: TableView): DiceTerms {
  const { dice, twists } = rulebookOf(game, options);
  return { ...dice, ...twists.find(({ name }) => name === twist)?.terms };
}

/** From the smallest. A view offers none before one's turn: they are then those that beat the bid. */
export function openBids(view: TableView): Bid[] {
  const { bidding } = termsAt(view);
  const offer = view.offers.find((each) => each.action === "bid");
  const offered = offer ? { ...bidding, lowest: () => offer.lowest } : bidding;
  const players = view.hand_sizes.filter(Boolean).length;
  return raises(offered, view.bid ?? undefined, players, diceInPlay(view));
}

/**
 * Of the open bids on one face, the usual kind first: the smallest raises, and those near the count that
 * the table should hold. The hand plays no part, as a neighbour may see the row.
 */
export function likelyBids(view: TableView, open: Bid[]): Bid[] {
  const [usual = [], other = []] = byKind(open);
  const otherStands = other.some((bid) => view.bid && sameKind(bid, view.bid));
  const otherRoom = otherStands ? BIDS_IN_A_ROW - OF_THE_OTHER_KIND : OF_THE_OTHER_KIND;
  const room = Math.min(usual.length, BIDS_IN_A_ROW - Math.min(other.length, otherRoom));
  return [...likeliest(view, usual, room), ...likeliest(view, other, BIDS_IN_A_ROW - room)];
}

function likeliest(view: TableView, ladder: Bid[], room: number): Bid[] {
  const [least] = ladder;
  if (!least) return [];
  const chance = counted(termsAt(view), FACES, least).filter(Boolean).length / FACES.length;
  const boldest = Math.round(diceInPlay(view) * chance) + Number(room === BIDS_IN_A_ROW);
  const smallest = view.bid || least.count > 1 ? Math.min(room, SMALLEST_RAISES) : 0;
  const end = Math.max(room, ladder.findIndex(({ count }) => count === boldest) + 1);
  return [...ladder.slice(0, smallest), ...ladder.slice(end - room + smallest, end)];
}

/** The row, with this bid in its order. If it is full, the highest bid of that kind gives way. */
export function including(row: Bid[], bid: Bid): Bid[] {
  if (row.some((each) => sameBid(each, bid))) return row;
  const alike = row.filter((each) => sameKind(each, bid));
  const leaving = row.length < BIDS_IN_A_ROW ? undefined : (alike.at(-1) ?? row.at(-1));
  const kept = [...row.filter((each) => each !== leaving), bid];
  return byKind(kept.sort((a, b) => a.count - b.count)).flat();
}
