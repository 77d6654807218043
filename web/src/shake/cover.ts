import { play } from "./liars/game";
import { cover } from "./liars/round";
import { moveCup } from "./roll";

/** Hides whatever only one person may see, since the phone may be about to change hands. */
export function coverDice(): void {
  play(cover);
  moveCup("down");
}

document.addEventListener("visibilitychange", coverDice);
addEventListener("pagehide", coverDice);
// A phone's app switcher takes its picture after the page loses focus, but before it is hidden.
addEventListener("blur", coverDice);
