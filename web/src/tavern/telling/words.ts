/** The table, put into sentences: for its prompts, and for a screen reader. */

import type { Said } from "../../kits/kit";
import { choosingKit, penaltyKit, roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { listed, percent, sentences } from "../../ui/prose";
import type { TableView } from "../../wire";
import { about, moverAt, nameAt, playerAt, shortName } from "../people/people";
import { showOdds } from "../preferences";

export function hintInWords({ hint }: TableView): string {
  return showOdds.value && hint !== undefined ? t("hint", { odds: percent(hint) }) : "";
}

export function standingInWords(view: TableView, standing: Said): string {
  const kit = roundKit(view);
  const mover = moverAt(view, standing.seat, view.claim_by);
  const name = shortName(view, mover);
  const who = mover.by && mover.by !== "rules" ? t(`${mover.by}For`, { name }) : name;
  return kit.says(who, kit.claimInWords(standing));
}

export function handInWords(view: TableView): string {
  if (!view.hand.length) return t("noHand");
  return t("yourHandIs", { hand: listed(roundKit(view).handInWords(view)) });
}

/** Whose turn it is, and what is asked of this player. */
export function prompt(view: TableView): string {
  if (view.paused) return t("pausedByHost");
  const choosing = choosingKit(view);
  if (choosing) return choosing.prompt(view);
  const [kit, [mover = 0]] = [roundKit(view), view.to_move];
  const standing = kit.claims(view).at(-1);
  if (view.forced) return kit.forcedPrompt(about(view, playerAt(view, mover)));
  if (mover !== view.you)
    return t(view.passed ? "letsItGo" : "turnOf", { name: nameAt(view, mover) });
  if (view.held) return t("challengeHeld");
  if (!standing || view.passed) return kit.openPrompt(view);
  return sentences(standingInWords(view, standing), kit.answerPrompt());
}

export function outcome(view: TableView): string {
  if (view.winner === null) return t("noWinner");
  const winner = about(view, playerAt(view, view.winner));
  return t(`${view.won_by_bot ? "botWins" : "wins"}${winner.you}`, winner);
}

/** All that a glance at the table would tell. */
export function tableInWords(view: TableView): string {
  const [round, penalty] = [roundKit(view), penaltyKit(view)];
  const dealt = view.phase === "turn";
  const standing = round.claims(view).at(-1);
  const seats = view.seats.map((_, seat) => {
    const facts = { name: nameAt(view, seat), standing: penalty.standingInWords(view, seat) };
    const stash = dealt && round.stashInWords?.(view, seat);
    return stash ? t("seatHolds", { ...facts, stash }) : t("seatStands", facts);
  });
  return sentences(
    dealt && round.termsInWords(view),
    dealt && round.centreInWords?.(view),
    standing && standingInWords(view, standing),
    ...seats,
    penalty.stakesInWords?.(view),
  );
}
