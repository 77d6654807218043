/** Which bids may follow which. Python's rules are the authority, and a test holds these equal. */

export type Bid = { count: number; face: number; zhai?: boolean };

export const FACES = [1, 2, 3, 4, 5, 6];

export type Bidding = {
  /** The lowest bid on each face. The same with more dice is open too, up to all that there are. */
  lowest(standing: Bid | undefined, players: number): Bid[];
  /** Orders bids from the smallest. */
  size(bid: Bid): number;
};

export const MORE_DICE_OR_A_HIGHER_FACE: Bidding = {
  lowest: (standing) =>
    FACES.map((face) => ({
      count: standing ? standing.count + Number(face <= standing.face) : 1,
      face,
    })),
  size: ({ count, face }) => (count - 1) * 6 + face,
};

/** Every bid that is open, from the smallest. */
export function raises(
  bidding: Bidding,
  standing: Bid | undefined,
  players: number,
  dice: number,
): Bid[] {
  const ladder = (lowest: Bid) =>
    Array.from({ length: dice - lowest.count + 1 }, (_, more) => ({
      ...lowest,
      count: lowest.count + more,
    }));
  const open = bidding.lowest(standing, players).flatMap(ladder);
  return open.sort((a, b) => bidding.size(a) - bidding.size(b));
}

/** The usual kind first. */
const BID_KINDS = ["wild", "zhai"] as const;

export const kindOf = (bid: Bid) => (bid.zhai ? "zhai" : "wild");
export const sameKind = (a: Bid, b: Bid) => kindOf(a) === kindOf(b);

/** A run of bids for each kind, even an empty one. */
export const byKind = (bids: Bid[]) =>
  BID_KINDS.map((kind) => bids.filter((bid) => kindOf(bid) === kind));

export const sameBid = (a: Bid, b: Bid) =>
  a.count === b.count && a.face === b.face && sameKind(a, b);
