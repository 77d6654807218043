/** Bidding as in Chinese bars. A bid is wild, or it is zhai, in which ones count only as ones. */

import type { Bid, Bidding } from "../bidding";
import type { Twin } from "../rulebook";

const FACES = [2, 3, 4, 5, 6, 1];

function toBeat(standing: Bid, face: number, zhai: boolean): number {
  if (zhai === Boolean(standing.zhai)) {
    return standing.count + Number(FACES.indexOf(face) <= FACES.indexOf(standing.face));
  }
  return zhai ? Math.ceil(standing.count / 2) + 1 : 2 * standing.count;
}

const bidding: Bidding = {
  lowest: (standing, players) =>
    FACES.flatMap((face) =>
      (face === 1 ? [true] : [false, true]).map((zhai) => {
        const floor = players + Number(face !== 1) + Number(!zhai);
        return { count: Math.max(floor, standing ? toBeat(standing, face, zhai) : 0), face, zhai };
      }),
    ),
  size: ({ count, face, zhai }) =>
    (count * FACES.length + FACES.indexOf(face)) * 2 + (zhai ? 1 : 0),
};

export const zhai = { bidding, topics: ["zhaiWords", "zhaiRaise"] as const } satisfies Twin;
