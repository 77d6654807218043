const DEGREES_A_SECOND = 330;

/**
 * How far clockwise a wheel has turned, in degrees, at `progress` (0 to 1) through a spin of `ms`
 * that starts at `from` and ends with the middle of slice `to` under the pointer.
 */
export function angleAt(progress: number, from: number, to: number, slices: number, ms: number) {
  const rest = 360 - ((to + 0.5) * 360) / slices;
  const turns = Math.max(1, Math.round((ms * DEGREES_A_SECOND) / 360_000));
  const distance = turns * 360 + ((rest - (from % 360) + 360) % 360);
  return from + distance * (1 - (1 - progress) ** 2.6);
}

/** The slice under the pointer, which is at the top. Slices run clockwise from there. */
export function sliceAt(angle: number, slices: number): number {
  return Math.floor((((360 - (angle % 360)) % 360) * slices) / 360);
}
