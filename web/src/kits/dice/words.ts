import { diceInWords } from "../../locales/common";
import { pieces } from "../../locales/pieces";

type Dice = { count: number | null; face?: number | null; zhai?: boolean };

export function bidInWords({ count, face, zhai }: Dice): string {
  const bid = diceInWords(count ?? 0, face ?? 1);
  return zhai ? pieces("zhaiBid", { bid }) : bid;
}
