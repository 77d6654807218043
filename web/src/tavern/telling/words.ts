/** The table, put into sentences: for its prompts, and for a screen reader. */

import { diceInWords } from "../../locales/common";
import { language } from "../../locales/language";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { wheelInWords } from "../../kits/wheel/SurvivalWheel";
import type { Suit, TableView } from "../../wire";
import { fullHealth, moverAt, nameAt, playerAt, shortName, you } from "../people/people";

export type Said = { seat: number; count: number; face?: number };

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(language.value === "zh" ? "" : " ");
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

export function percent(chance: number): string {
  // Rounding must not turn a long shot into a certainty.
  const shown =
    chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return shown.toLocaleString(language.value, { style: "percent" });
}

/** The round's bids or plays, in order. */
export function claims(view: TableView): Said[] {
  return view.game === "cards" ? view.plays : view.bids;
}

export function claimInWords({ count, face }: Omit<Said, "seat">, suit: Suit | null): string {
  return suit ? t(`${suit}Count`, { count }) : diceInWords(count, face ?? 1);
}

export function standingInWords(view: TableView, standing: Said): string {
  const mover = moverAt(view, standing.seat, view.claim_by);
  const name = shortName(view, mover);
  return t(view.suit ? "says" : "bids", {
    name: mover.by && mover.by !== "rules" ? t(`${mover.by}For`, { name }) : name,
    claim: claimInWords(standing, view.suit),
  });
}

export function handInWords({ hand }: TableView): string {
  if (!hand.length) return t("noHand");
  const each = hand.map((piece) => (typeof piece === "number" ? String(piece) : pieces(piece)));
  return t("yourHandIs", { hand: listed(each) });
}

/** Whose turn it is, and what is asked of this player. */
export function prompt(view: TableView): string {
  if (view.paused) return t("pausedByHost");
  if (view.phase === "vote") {
    return view.can.includes("vote") ? t("votePrompt") : t("waitingForVotes");
  }
  const [mover = 0] = view.to_move;
  const name = nameAt(view, mover);
  const standing = claims(view).at(-1);
  if (view.forced) {
    return t(`${view.suit ? "must" : "auto"}Challenge${you(playerAt(view, mover))}`, { name });
  }
  if (mover !== view.you) return t(view.passed ? "letsItGo" : "turnOf", { name });
  if (view.held) return t("challengeHeld");
  if (view.suit && (!standing || view.passed)) return t("playPrompt", { suit: pieces(view.suit) });
  if (!standing) return t("openPrompt");
  return sentences(
    standingInWords(view, standing),
    t(view.suit ? "believeIt" : "raiseOrChallenge"),
  );
}

export function outcome(view: TableView): string {
  if (view.winner === null) return t("noWinner");
  const winner = playerAt(view, view.winner);
  return t(`${view.won_by_bot ? "botWins" : "wins"}${you(winner)}`, {
    name: shortName(view, winner),
  });
}

export function diceInPlay(view: TableView): number {
  return view.hand_sizes.reduce((sum, size) => sum + size, 0);
}

/** All that a glance at the table would tell. */
export function tableInWords(view: TableView): string {
  const standing = claims(view).at(-1);
  const seats = view.seats.map((_, seat) => {
    const health = pieces("health", { health: view.health?.[seat] ?? 0, full: fullHealth(view) });
    const cards = view.suit && t("cardCount", { count: view.hand_sizes[seat] ?? 0 });
    return `${[nameAt(view, seat), health, cards].filter(Boolean).join(", ")}.`;
  });
  return sentences(
    view.suit && t("trueSuitIs", { suit: pieces(view.suit) }),
    !view.suit && view.phase === "turn" && `${t("diceInPlay", { count: diceInPlay(view) })}.`,
    standing && standingInWords(view, standing),
    ...seats,
    view.wheel && `${wheelInWords(view.wheel)}.`,
  );
}
