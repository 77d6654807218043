/** Making sense of stored JSON, which an older or newer page may have written. */

export function fields(found: unknown): Record<string, unknown> {
  return typeof found === "object" ? { ...found } : {};
}

export function wholeNumber(found: unknown, least: number, most = Infinity): number | undefined {
  const whole = typeof found === "number" && Number.isSafeInteger(found);
  return whole && found >= least && found <= most ? found : undefined;
}
