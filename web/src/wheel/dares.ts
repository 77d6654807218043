/** The bank of dares. A stock dare is stored by name, so it follows the language until it is edited. */

import { t } from "../locales/wheel";
import { fields } from "../phone/reading";
import { stored } from "../ui/storage";

export const FEWEST_DARES = 2;
export const MOST_DARES = 12;
export const LONGEST_DARE = 100;
/** The room for a name on a slice. */
export const NAME_EMS = 6.8;

const STOCK = {
  drink: ["toast", "water", "sip", "critic", "freePass", "cheers", "posh", "snack"],
  punishment: ["sing", "praise", "robot", "joke", "statue", "animal", "story", "mime"],
} as const;

export type WheelName = keyof typeof STOCK;
export type Dare = { stock: (typeof STOCK)[WheelName][number] } | { text: string };

export function stockOf(wheel: WheelName): Dare[] {
  return STOCK[wheel].map((stock) => ({ stock }));
}

export function readDares(found: unknown, wheel: WheelName): Dare[] {
  const dares = (Array.isArray(found) ? found : []).flatMap((entry): Dare[] => {
    const { stock: name, text } = fields(entry);
    const stock = STOCK[wheel].find((known) => known === name);
    if (stock) return [{ stock }];
    return typeof text === "string" && text.trim() ? [{ text: text.slice(0, LONGEST_DARE) }] : [];
  });
  return dares.length < FEWEST_DARES ? stockOf(wheel) : dares.slice(0, MOST_DARES);
}

export const bank = stored("wheel.dares", (found) => ({
  drink: readDares(fields(found).drink, "drink"),
  punishment: readDares(fields(found).punishment, "punishment"),
}));

export function textOf(dare: Dare): string {
  return "stock" in dare ? t(dare.stock) : dare.text;
}

/** What comes before a colon names the dare; the colon in a time such as 1:30 does not count. */
export function partsOf(text: string): { name: string; detail: string } {
  const [, name = text, detail = ""] = text.match(/^(.+?)(?::(?!\d)|：)(.*)$/s) ?? [];
  return { name: name.trim(), detail: detail.trim() };
}
