/** Paces the showdown's drama within the server's pauses. All that tells a result follows it. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { RoundKit } from "../../kits/kit";
import { penaltyKit } from "../../kits/table";
import type { Showdown, TableView } from "../../wire";

export type Beat = {
  step: "challenge" | "count" | "verdict" | "spin" | "landed";
  /** How many of the dice that count, or of the cards, have been shown. */
  shown: number;
  /** How far into the pause it is. */
  elapsed: number;
  /** The result has had its moment, and a knock-out may take the screen. */
  sunkIn: boolean;
};

type Mark = [ms: number, step: Beat["step"], shown: number, sunkIn?: true];

// As shares of a pause.
const COUNT_STARTS = 0.2;
const LONGEST_GAP = 0.13;
const COUNT_LASTS = 0.44;
/** Where the losers pay within the reveal, its count makes room for them. */
const SHORT_COUNT_LASTS = 0.3;
export const LUCK_LANDS = 0.6;
const SINKS_IN = 0.73;

function marks({ stage, ms_total: total }: Showdown, pieces: number, hasLuck: boolean): Mark[] {
  if (stage === "spin") {
    return [
      [0, "spin", pieces],
      [total * LUCK_LANDS, "landed", pieces],
      [total * SINKS_IN, "landed", pieces, true],
    ];
  }
  const gap = Math.min(LONGEST_GAP, (hasLuck ? COUNT_LASTS : SHORT_COUNT_LASTS) / (pieces + 1));
  const at = (shown: number) => total * (COUNT_STARTS + shown * gap);
  const count = Array.from({ length: pieces + 1 }, (_, shown): Mark => [at(shown), "count", shown]);
  return [
    [0, "challenge", 0],
    ...count,
    [at(pieces + 1), "verdict", pieces],
    [total * SINKS_IN, "verdict", pieces, true],
  ];
}

/** A page that arrives half-way through joins the drama where everybody else is. */
export function useBeat(view: TableView, viewAt: number, { toShow }: RoundKit): Beat | null {
  const { showdown, last_round: last, paused } = view;
  const passed = showdown ? showdown.ms_total - showdown.ms_left : 0;
  const [, redraw] = useState(0);
  const began = useMemo(
    () => viewAt - passed,
    [showdown?.stage, last?.round, last?.paid.length, paused],
  );
  const elapsed = paused ? passed : performance.now() - began;
  const all = showdown && last ? marks(showdown, toShow(last), !!penaltyKit(view).luck) : [];
  const [next] = all.find(([ms]) => ms > elapsed) ?? [];
  useEffect(() => {
    if (next === undefined || paused) return;
    const timer = setTimeout(() => redraw(performance.now()), began + next - performance.now());
    return () => clearTimeout(timer);
  });
  const now = all.findLast(([ms]) => ms <= elapsed);
  return now ? { step: now[1], shown: now[2], elapsed, sunkIn: !!now[3] } : null;
}
