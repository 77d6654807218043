import { type Keys, sources } from "strings:common";
import { catalogue } from "./catalogue";

export const common = catalogue<Keys>(sources);

const BIDS = ["ones", "twos", "threes", "fours", "fives", "sixes"] as const;

/** A number of dice of one face as players say it: "3 fours". */
export function diceInWords(count: number, face: number): string {
  return common(BIDS[face - 1] ?? "ones", { count });
}
