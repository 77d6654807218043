import { fields, wholeNumber } from "../phone/reading";
import { stored } from "../ui/storage";

export const MOST_QUICK_DICE = 6;

type Settings = {
  mode: "quick" | "liars";
  quickDice: number;
  covered: boolean;
  motion: boolean;
  tracker: boolean;
};

export const settings = stored("shake.settings", (found): Settings => {
  const { mode, quickDice, covered, motion, tracker } = fields(found);
  return {
    mode: mode === "liars" ? "liars" : "quick",
    quickDice: wholeNumber(quickDice, 1, MOST_QUICK_DICE) ?? 2,
    covered: covered === true,
    motion: motion !== false,
    tracker: tracker === true,
  };
});

export function change(some: Partial<Settings>): void {
  settings.value = { ...settings.value, ...some };
}
