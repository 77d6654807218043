/** The game in this page. The round, with its dice and their seed, is kept in memory alone. */

import { batch, signal } from "@preact/signals";
import { freshKey } from "../../chance/stream";
import { stored } from "../../ui/storage";
import { readEvening, withLoss } from "./evening";
import { type Claim, challenge, cover, deal, type Round } from "./round";

export const evening = stored("shake.evening", (found) => readEvening(found, Date.now()));
export const round = signal<Round | null>(null);

export function startRound(): void {
  const { players, round: number, wild, opener } = evening.value;
  batch(() => {
    evening.value = { ...evening.value, playing: true, lastPlayed: Date.now() };
    round.value = deal({ number, key: freshKey(), wild, opener }, players.length);
  });
}

export function stopPlaying(): void {
  batch(() => {
    evening.value = { ...evening.value, playing: false };
    round.value = null;
  });
}

export function play(step: (round: Round) => Round): void {
  if (round.value) round.value = step(round.value);
}

/** The loss is kept at once, so that a reload during the count does not undo it. */
export function settle(claim: Claim): void {
  if (round.value?.stage.at !== "bidding") return;
  const settled = challenge(round.value, claim);
  round.value = settled;
  if (settled.stage.at === "reveal") {
    evening.value = withLoss(evening.value, settled.stage.verdict.loser);
  }
}

export const coverHand = () => play(cover);

document.addEventListener("visibilitychange", coverHand);
addEventListener("pagehide", coverHand);
// A phone's app switcher takes its picture after the page loses focus, but before it is hidden.
addEventListener("blur", coverHand);

if (evening.value.playing) startRound();
