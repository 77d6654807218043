/** The kits of the replay. */

import type { PenaltyKind, RoundKind, Story } from "../wire";
import { cards } from "./cards/replay";
import { dice } from "./dice/replay";
import type { PenaltyReplayKit, RoundReplayKit } from "./kit";
import { loseADie } from "./lose-a-die/replay";
import { sixCups } from "./six-cups/replay";
import { tally } from "./tally/replay";
import { wheel } from "./wheel/replay";

const ROUNDS: Record<RoundKind, RoundReplayKit> = { cards, dice };
const PENALTIES: Record<PenaltyKind, PenaltyReplayKit> = {
  wheel,
  six_cups: sixCups,
  lose_a_die: loseADie,
  tally,
};

export const roundKit = (story: Story) => ROUNDS[story.round_kind];
export const penaltyKit = (story: Story) => PENALTIES[story.penalty];
