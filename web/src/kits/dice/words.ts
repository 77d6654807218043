import { diceInWords } from "../../locales/common";
import { pieces } from "../../locales/pieces";
import type { RuleWith } from "../../rules/house";

type Dice = { count: number | null; face?: number | null; zhai?: boolean };

/** The house rule that gives a round terms of its own. Its strings go by this name. */
export function twistOf({ twist }: { twist?: string | null }): RuleWith<"twist"> | undefined {
  return (twist ?? undefined) as RuleWith<"twist"> | undefined;
}

/** The usual kind of bid goes without saying. */
export function kindInWords({ zhai }: Dice): string | undefined {
  return zhai ? pieces("zhai") : undefined;
}

export function bidInWords({ count, face, zhai }: Dice): string {
  const bid = diceInWords(count ?? 0, face ?? 1);
  return zhai ? pieces("zhaiBid", { bid }) : bid;
}
