/** On their turn a player may call the standing bid exact. If it is, everybody else loses. */

import type { HouseRule } from "../rulebook";
import type { Blame } from "../verdict";

const blame: Blame = (caller, { bid, found }, playing) =>
  found === bid.count ? playing.filter((seat) => seat !== caller) : [caller];

export const spotOn: HouseRule<"spot_on"> = {
  name: "spot_on",
  amend: (terms) => ({ ...terms, calls: [...terms.calls, { kind: "spot_on", blame }] }),
};
