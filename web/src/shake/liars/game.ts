/** The game in this page. The round, with its dice and their seed, is kept in memory alone. */

import { batch, signal } from "@preact/signals";
import { freshKey } from "../../chance/stream";
import type { CallRule } from "../../rules/diceTerms";
import { type Claim, nextOpener } from "../../rules/verdict";
import { stored } from "../../ui/storage";
import { readEvening, withLosses } from "./evening";
import { deal, end, type Round } from "./round";

export const evening = stored("shake.evening", (found) => readEvening(found, Date.now()));
export const round = signal<Round | null>(null);

export function startRound(): void {
  const { players, round: number, wild, house, opener } = evening.value;
  batch(() => {
    evening.value = { ...evening.value, playing: true, lastPlayed: Date.now() };
    round.value = deal({ number, key: freshKey(), wild, house, opener }, players.length);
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
export function settle(claim: Claim, call: CallRule): void {
  if (round.value?.stage.at !== "bidding") return;
  const settled = end(round.value, claim, call);
  round.value = settled;
  if (settled.stage.at === "reveal") {
    const { verdict } = settled.stage;
    evening.value = withLosses(evening.value, verdict.losers, nextOpener(verdict));
  }
}

if (evening.value.playing) startRound();
