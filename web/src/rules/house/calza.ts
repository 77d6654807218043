/** A player may call the standing bid exact, to win a die back. A view says who may, and when. */

import type { Twin } from "../rulebook";
import type { Blame } from "../verdict";

const blame: Blame = (caller, { bid, found }) => (found === bid.count ? [] : [caller]);

export const calza = { call: { blame, rewards: true } } satisfies Twin;
