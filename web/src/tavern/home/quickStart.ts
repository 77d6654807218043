/** From the home page to the first vote in one tap. */

import { signal } from "@preact/signals";
import { t } from "../../locales/tavern";
import type { ClientFrame, Settings, TavernGame } from "../../wire";
import { createTable, joinTable } from "../net/tickets";
import { lastGame, myCharacter, myName } from "../preferences";
import { go } from "../route";

/** What the page of the table just made is to ask for as soon as it is connected. */
export const opening = signal<{ code: string; requests: ClientFrame[] } | null>(null);

async function sitDown(settings: Settings, bots: string[], guided: boolean): Promise<void> {
  const code = await createTable(settings, guided);
  const character = myCharacter.peek() ?? "fox";
  await joinTable(code, myName.peek() || t(character), character);
  const seating = bots.map((bot): ClientFrame => ({ type: "add_bot", bot }));
  opening.value = { code, requests: [...seating, { type: "start" }] };
  lastGame.value = settings.game;
  go(`t/${code}`);
}

export function playNow(): Promise<void> {
  return sitDown({ game: lastGame.peek() }, [], false);
}

export function learn(game: TavernGame): Promise<void> {
  const settings: Settings = { game, pace: "untimed", players: 3, options: { health: 2 } };
  return sitDown(settings, ["novice", "novice"], true);
}

export async function host(game: TavernGame): Promise<void> {
  const code = await createTable({ game });
  lastGame.value = game;
  go(`t/${code}`);
}
