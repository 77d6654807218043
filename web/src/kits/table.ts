/** The kits of a live table. */

import type { PenaltyKind, RoundKind, TableView } from "../wire";
import { cards } from "./cards/table";
import { dice } from "./dice/table";
import type { PenaltyKit, RoundKit } from "./kit";
import { loseADie } from "./lose-a-die/table";
import { sixCups } from "./six-cups/table";
import { tally } from "./tally/table";
import { wheel } from "./wheel/table";

const ROUNDS: Record<RoundKind, RoundKit> = { cards, dice };
const PENALTIES: Record<PenaltyKind, PenaltyKit> = {
  wheel,
  six_cups: sixCups,
  lose_a_die: loseADie,
  tally,
};

export const roundKit = (of: { round_kind: RoundKind }) => ROUNDS[of.round_kind];
export const penaltyKit = (of: { penalty: PenaltyKind }) => PENALTIES[of.penalty];

/** The penalty's, while the players are choosing before a deal. */
export const choosingKit = (view: TableView) =>
  view.phase === "vote" ? penaltyKit(view).choosing : undefined;

/** Whichever draws the table now. */
export const stageKit = (view: TableView) => choosingKit(view) ?? roundKit(view);
