/**
 * A tap counts only if it can have been meant for what it lands on. Two kinds are dropped:
 *
 * - A late one. A moment ago the control was elsewhere or not there, or it offered something that
 *   has since lapsed: it closed, or its words changed by no act of the player's. A control that
 *   waits in its place, closed, works from the instant that it opens.
 * - The second of a double tap, and all the rest of a run of taps.
 *
 * Controls need do nothing, with two exceptions. One whose purpose is to be tapped again and again
 * (+, -, Next) says so with `data-repeats`. Words that tick, as a countdown's do, are `aria-hidden`.
 */

const MOMENT_MS = 500;
const LONGEST_PRESS_MS = 3000;
const SAME_SPOT_PX = 24;
/** Browsers give a finger that just misses a control to that control. */
const NEAR_MISS_PX = 8;
/** What changes this soon after a tap or a key is the player's own doing. */
const ANSWER_MS = 100;

const CONTROLS = "a[href], button, summary, label, input, select, textarea, dialog";
const REPEATS = "[data-repeats], textarea, input:not([type=checkbox], [type=radio])";
const CLOSED = ":disabled, [aria-disabled=true]";

type Place = { left: number; top: number; width: number; height: number };
type Look = { place: Place | null; open: boolean; words: string };
/** How a control looked until some time, and whether what it offered then was withdrawn. */
type Past = Look & { until: number; lapsed: boolean };
type Press = { at: number; x: number; y: number; control: HTMLElement | null };

const ABSENT: Look = { place: null, open: false, words: "" };

let known = new Map<HTMLElement, { look: Look; past: Past[] }>();
let lastAct = -Infinity;
let fingerDownAt: number | undefined;
let lastPress: Press | undefined;
let lastUsed: HTMLElement | null = null;

/** By layout alone, so that neither scrolling nor an animation counts as a move. */
function placeOf(control: HTMLElement): Place {
  const place = { left: 0, top: 0, width: control.offsetWidth, height: control.offsetHeight };
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    place.left += box.offsetLeft;
    place.top += box.offsetTop;
  }
  return place;
}

function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeValue ?? "";
  if (node.getAttribute("aria-hidden") === "true") return "";
  return node.getAttribute("aria-label") ?? Array.from(node.childNodes, wordsOf).join("");
}

function lookOf(control: HTMLElement): Look {
  if (!control.offsetWidth) return ABSENT;
  const words = control.matches("dialog") ? "" : wordsOf(control);
  return { place: placeOf(control), open: !control.matches(CLOSED), words };
}

/** Notes what has changed. Whatever a sheet covers is forgotten, and so arrives anew. */
function survey(): void {
  const now = performance.now();
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const before = known;
  known = new Map();
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    if (sheet && !sheet.contains(control)) continue;
    const look = lookOf(control);
    const { look: old, past } = before.get(control) ?? { look: ABSENT, past: [] };
    const recent = past.filter(({ until }) => now - until < LONGEST_PRESS_MS);
    if (JSON.stringify(look) !== JSON.stringify(old)) {
      const altered = !look.open || look.words !== old.words;
      const lapsed = old.open && altered && now - lastAct > ANSWER_MS;
      recent.push({ ...old, until: now, lapsed });
    }
    known.set(control, { look, past: recent });
  }
}

function isLate({ at, x, y, control }: Press): boolean {
  if (!control) return false;
  const [drawn, laidOut] = [control.getBoundingClientRect(), placeOf(control)];
  const within = (offset: number, size: number) =>
    offset > -NEAR_MISS_PX && offset < size + NEAR_MISS_PX;
  const wasUnderFinger = (place: Place | null) =>
    place &&
    within(x - drawn.left + laidOut.left - place.left, place.width) &&
    within(y - drawn.top + laidOut.top - place.top, place.height);
  return (known.get(control)?.past ?? []).some(
    ({ until, place, lapsed }) => at - until < MOMENT_MS && (lapsed || !wasUnderFinger(place)),
  );
}

function isRepeat({ at, x, y, control }: Press): boolean {
  if (!lastPress || at - lastPress.at >= MOMENT_MS) return false;
  if (control && control === lastPress.control) return !control.matches(REPEATS);
  return Math.hypot(x - lastPress.x, y - lastPress.y) < SAME_SPOT_PX;
}

function judge(event: MouseEvent): void {
  // A keyboard's click has no count. A screen reader's, or a label's for its field, has no finger.
  if (!event.detail || fingerDownAt === undefined) return;
  const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
  const press = { at: fingerDownAt, x: event.clientX, y: event.clientY, control };
  // A finger that follows a repeating control, as "Add" moves down its list, knows where it is.
  const followed = control?.matches(REPEATS) && control === lastUsed;
  const stray = !followed && (isLate(press) || isRepeat(press));
  if (event.type === "click") {
    fingerDownAt = undefined;
    // Drumming on a closed button, to catch it as it opens, is no run of taps.
    if (stray || !control?.matches(CLOSED)) lastPress = press;
    if (!stray) lastUsed = control;
  } else if (!control?.matches("input, select, textarea")) {
    // Only a field acts as the finger lands. Elsewhere a double click may go on selecting text.
    return;
  }
  if (!stray) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function keepTapsSteady(): void {
  new MutationObserver(survey).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-disabled", "aria-label", "class", "disabled", "hidden", "open"],
  });
  addEventListener("resize", survey);
  document.fonts.addEventListener("loadingdone", survey);
  addEventListener(
    "pointerdown",
    ({ width, timeStamp }) => {
      fingerDownAt = width ? timeStamp : undefined;
    },
    true,
  );
  for (const type of ["mousedown", "click"] as const) addEventListener(type, judge, true);
  for (const type of ["click", "keydown", "input"]) {
    addEventListener(
      type,
      () => {
        lastAct = performance.now();
      },
      true,
    );
  }
}
