/**
 * Tells a shake from other handling. A shake is a run of hard strokes, each against the one before.
 * Passing a phone is a push and a stop; putting it down is a knock that rings too fast for a wrist.
 */

type Vector = [x: number, y: number, z: number];

/** In m/s², gravity apart. */
const HARD = 10;
const QUICKEST_STROKE_MS = 60;
const SLOWEST_STROKE_MS = 380;
const STROKES = 4;
/** How slowly the estimate of gravity follows the readings. */
const GRAVITY_MS = 300;

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a: Vector, b: Vector, ofA: number, ofB: number): Vector => [
  a[0] * ofA + b[0] * ofB,
  a[1] * ofA + b[1] * ofB,
  a[2] * ofA + b[2] * ofB,
];

/** Returns a function that takes readings, gravity included, and is true at each stroke of a shake. */
export function shakeDetector(): (ms: number, reading: Vector) => boolean {
  let previous: { ms: number; gravity: Vector } | undefined;
  let stroke = { ms: -Infinity, push: [0, 0, 0] as Vector, inARow: 0 };
  return (ms, reading) => {
    const weight = previous ? 1 - Math.exp((previous.ms - ms) / GRAVITY_MS) : 1;
    const gravity = mix(previous?.gravity ?? reading, reading, 1 - weight, weight);
    previous = { ms, gravity };
    const push = mix(reading, gravity, 1, -1);
    if (Math.hypot(...push) < HARD) return false;
    const gap = ms - stroke.ms;
    if (gap > SLOWEST_STROKE_MS) stroke = { ms, push, inARow: 1 };
    else if (dot(push, stroke.push) >= 0) return false;
    else stroke = { ms, push, inARow: gap < QUICKEST_STROKE_MS ? 1 : stroke.inARow + 1 };
    return stroke.inARow >= STROKES;
  };
}
