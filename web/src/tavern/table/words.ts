/** The table, put into sentences: for its prompts, and for a screen reader. */

import { diceInWords } from "../../locales/common";
import { language } from "../../locales/language";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { wheelInWords } from "../../ui/SurvivalWheel";
import type { LastRound, Suit, TableView } from "../../wire";
import { showOdds } from "../preferences";
import type { Beat } from "../showdown/beat";
import { fullHealth, nameAt, shortened } from "./people";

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

export function saidInWords(view: TableView, said: Said): string {
  const values = { name: nameAt(view, said.seat), claim: claimInWords(said, view.suit) };
  return t(view.suit ? "says" : "bids", values);
}

export function challengedClaim({ bid, cards, suit }: LastRound): string {
  return claimInWords(bid ?? { count: cards?.length ?? 0 }, suit);
}

export function challengeInWords(view: TableView, last: LastRound): string {
  return t(last.strong ? "challengesStrongly" : "challenges", {
    name: nameAt(view, last.challenger),
    accused: nameAt(view, last.accused),
    claim: challengedClaim(last),
  });
}

export function verdictInWords({ bid, bluff, found }: LastRound): string {
  if (!bid) return t(bluff ? "cardsBluff" : "cardsTrue");
  if (!found) return t("diceNone");
  return t(bluff ? "diceBluff" : "diceTrue", { found: diceInWords(found, bid.face) });
}

export function spinInWords(view: TableView, { spin, loser, damage }: LastRound): string {
  if (!spin) return "";
  const name = nameAt(view, loser);
  const cost =
    view.health?.[loser] === 0
      ? t("isOut", { name })
      : damage
        ? t("loses", { name, count: damage })
        : t("isSafe", { name });
  return sentences(t(`${spin}Landed`), cost);
}

export function recap(view: TableView): string {
  const last = view.last_round;
  if (!last) return "";
  const found = last.bid ? t("thereWere", { count: last.found }) : verdictInWords(last);
  return sentences(challengeInWords(view, last), found, spinInWords(view, last));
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
  if (view.forced) return t(view.suit ? "mustChallenge" : "autoChallenge", { name });
  if (mover !== view.you) return t(view.passed ? "letsItGo" : "turnOf", { name });
  if (view.held) return t("challengeHeld");
  if (view.suit && (!standing || view.passed)) return t("playPrompt", { suit: pieces(view.suit) });
  if (!standing) return t("openPrompt");
  return sentences(saidInWords(view, standing), t(view.suit ? "believeIt" : "raiseOrChallenge"));
}

function turnNews(view: TableView): string {
  const standing = claims(view).at(-1);
  const mine = view.to_move[0] === view.you && !view.forced;
  if (view.paused || view.held || view.passed) return prompt(view);
  const news = standing
    ? !mine && saidInWords(view, standing)
    : sentences(
        view.suit && t("trueSuitIs", { suit: pieces(view.suit) }),
        view.wheel && `${wheelInWords(view.wheel)}.`,
      );
  const odds = view.odds !== null && showOdds.value && t("odds", { odds: percent(view.odds) });
  return sentences(news, mine && !!standing && t("yourTurn"), prompt(view), odds);
}

/** What a screen reader hears. It never holds a hand, a tick, or a result before the wheel stops. */
export function news(view: TableView, beat: Beat | null): string {
  const last = view.last_round;
  if (view.phase === "lobby") {
    const names = view.people.map(({ name }) => shortened(name));
    return names.length ? t("atTheTable", { names: listed(names) }) : "";
  }
  if (view.phase === "turn") return turnNews(view);
  // The instant pace has no showdown, so the next screen tells of it.
  const missed = view.pace === "instant" && recap(view);
  if (view.phase === "vote") {
    if (!view.can.includes("vote")) return view.paused ? prompt(view) : "";
    return sentences(missed, `${t("round", { round: view.round ?? 1 })}.`, prompt(view));
  }
  if (view.phase === "over") return sentences(missed, outcome(view));
  if (!last || !beat) return "";
  if (beat.step === "landed") return spinInWords(view, last);
  if (beat.step === "challenge" || beat.step === "count") return challengeInWords(view, last);
  return sentences(verdictInWords(last), t("spins", { name: nameAt(view, last.loser) }));
}

export function outcome(view: TableView): string {
  if (view.winner === null) return t("noWinner");
  return view.winner === view.you ? t("youWin") : t("wins", { name: nameAt(view, view.winner) });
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
    standing && saidInWords(view, standing),
    ...seats,
    view.wheel && `${wheelInWords(view.wheel)}.`,
  );
}
