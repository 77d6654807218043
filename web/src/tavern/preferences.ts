/** What this browser remembers about its player. */

import { CHARACTERS } from "../ui/Avatar";
import { stored } from "../ui/storage";
import type { TavernGame } from "../wire";

export const myName = stored("name", (found) => (typeof found === "string" ? found : ""));
export const myCharacter = stored("character", (found) => CHARACTERS.find((c) => c === found));
export const lastGame = stored<TavernGame>("game", (found) =>
  found === "sifter" ? found : "cards",
);
export const showOdds = stored("odds", (found) => found === true);
export const shortcutsOn = stored("shortcuts", (found) => found !== false);

/** Which of its machine's addresses the host has picked for guests. */
export const guestSite = stored("site", (found) => (typeof found === "string" ? found : ""));

/** Keeps the hand from a neighbour's eyes. */
export const handCovered = stored("covered", (found) => found === true);
