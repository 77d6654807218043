/** From the home page to the first vote in one tap. */

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../../locales/tavern";
import { CHARACTERS } from "../../ui/Avatar";
import {
  type Character,
  type ClientFrame,
  RIVALS,
  type Settings,
  type TavernGame,
} from "../../wire";
import { createTable, joinTable, type Ticket } from "../net/tickets";
import { attempt } from "../parts/Toast";
import { lastGame, myCharacter, myName } from "../preferences";
import { go } from "../route";

/** What the page of the table just made is to ask for as soon as it is connected. */
export const opening = signal<{ code: string; requests: ClientFrame[] } | null>(null);

/** One thing at a time: a double tap must not make two tables. */
export function useOnce() {
  const busy = useRef(false);
  return (work: () => Promise<unknown>) => async () => {
    if (busy.current) return;
    busy.current = true;
    await attempt(work());
    busy.current = false;
  };
}

async function sitDown(settings: Settings, bots: Character[], why: Partial<Ticket>): Promise<void> {
  const code = await createTable(settings, why);
  // A rival always wears its own character, so the player borrows another if they clash.
  const wishes = [myCharacter.peek(), ...CHARACTERS];
  const character = wishes.find((each) => each && !bots.includes(each)) ?? "fox";
  await joinTable(code, myName.peek() || t(character), character);
  const seating = bots.map((bot): ClientFrame => ({ type: "add_bot", bot }));
  opening.value = { code, requests: [...seating, { type: "start" }] };
  lastGame.value = settings.game;
  go(`t/${code}`);
}

/** The rival sits last, so that its claims are the player's to judge. Two easier ones fill in. */
export function playRival(rival: Character): Promise<void> {
  const others = RIVALS.filter((each) => each !== rival);
  const from = Math.max(0, RIVALS.indexOf(rival) - 2);
  return sitDown({ game: lastGame.peek() }, [...others.slice(from, from + 2), rival], { rival });
}

/** The boar's claims are the learner's to judge, and he laughs when he bluffs. */
export function learn(game: TavernGame): Promise<void> {
  return sitDown({ game, pace: "untimed", players: 3 }, ["rabbit", "boar"], { guided: true });
}

export async function host(game: TavernGame): Promise<void> {
  const code = await createTable({ game });
  lastGame.value = game;
  go(`t/${code}`);
}
