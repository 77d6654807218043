/** On their turn a player may call the standing bid exact. If it is, everybody else loses. */

import type { Twin } from "../rulebook";
import { allBut, type Blame } from "../verdict";

const blame: Blame = (caller, { bid, found }, playing) =>
  found === bid.count ? allBut(caller, playing) : [caller];

export const spot_on = { call: { blame } } satisfies Twin;
