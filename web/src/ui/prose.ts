/** Figures, lists and runs of sentences, as the reader's language writes them. */

import { language } from "../locales/language";

/** A full-width stop brings its own space. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.reduce<string>(
    (text, part) => (part ? text + (/(^|[。！？])$/.test(text) ? "" : " ") + part : text),
    "",
  );
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** Never rounds a long shot into a certainty. */
export function percent(chance: number | null): string {
  const doubtful = chance && chance > 1e-9 && chance < 1 - 1e-9;
  const shown = doubtful ? Math.min(0.99, Math.max(0.01, chance)) : (chance ?? 0);
  return shown.toLocaleString(language.value, { style: "percent" });
}
