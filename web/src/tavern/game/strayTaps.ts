/** The first half of a double tap may change the screen. The second must not then make a move. */

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

let before: MouseEvent | undefined;
let latest: MouseEvent | undefined;

addEventListener(
  "click",
  (tap) => {
    [before, latest] = [latest, tap];
  },
  { capture: true },
);

export function isStray(tap: MouseEvent, button: Element): boolean {
  // A keyboard's click has no count, and no place either.
  if (!before?.detail || !tap.detail || button.contains(before.target as Node)) return false;
  const apart = Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY);
  return tap.timeStamp - before.timeStamp < DOUBLE_TAP_MS && apart < SAME_SPOT_PX;
}
