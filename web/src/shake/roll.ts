/** The quick roll on the felt. It is kept in memory alone. */

import { signal } from "@preact/signals";
import { freshKey, Stream } from "../chance/stream";
import { settings } from "./settings";

/** A cup is tilted for its owner to peek, and lifted for everybody to see. */
type Cup = "down" | "tilted" | "lifted";

export const roll = signal<{ key: Uint8Array; dice: number[]; cup: Cup } | null>(null);

export function rollAfresh(): void {
  const { quickDice, covered } = settings.value;
  const key = freshKey();
  roll.value = {
    key,
    dice: new Stream(key, "roll").dice(quickDice),
    cup: covered ? "down" : "lifted",
  };
}

export function moveCup(cup: Cup): void {
  if (roll.value && roll.value.cup !== "lifted") roll.value = { ...roll.value, cup };
}
