/** What the table is told about bids and verdicts. */

import { diceInWords } from "../../locales/common";
import { t } from "../../locales/shake";
import type { Bid } from "../../rules/bidding";
import { type Verdict, victor } from "../../rules/verdict";
import { nameOf } from "./names";
import { openBids, type Round } from "./round";

export const kindOf = (bid: Bid) => (bid.zhai ? "zhai" : "wild");

/** Only under zhai does a bid say which kind it is. */
export function bidInWords(bid: Bid): string {
  const dice = diceInWords(bid.count, bid.face);
  return bid.zhai === undefined ? dice : t(`${kindOf(bid)}Bid`, { dice });
}

export function onesRule({ wild, house }: Round) {
  return house.includes("zhai") ? "Zhai" : wild ? "Wild" : "Strict";
}

/** Under zhai: the least that opens, or that changes the kind of the standing bid. */
export function zhaiAdvice(round: Round): string | undefined {
  const standing = round.bids.at(-1);
  const open = openBids(round, standing);
  const least = (zhai: boolean) => open.find((bid) => bid.zhai === zhai && bid.face !== 1)?.count;
  if (!standing) {
    const ones = open.find(({ face }) => face === 1)?.count ?? 0;
    return t("zhaiOpening", { ones, zhai: least(true) ?? 0, wild: least(false) ?? 0 });
  }
  const count = least(!standing.zhai);
  return count ? t(standing.zhai ? "toWild" : "toZhai", { count }) : undefined;
}

export function finding({ kind, bid, found }: Verdict): string {
  const dice = diceInWords(found, bid.face);
  if (kind !== "challenge") return t(found === bid.count ? "exact" : "notExact", { dice });
  if (found >= bid.count) return t("bidStands", { dice });
  return found ? t("bluff", { dice }) : t("bluffNone");
}

export function whoDrinks(verdict: Verdict): string {
  const [loser, ...others] = verdict.losers;
  if (loser !== undefined && !others.length) return t("drinks", { name: nameOf(loser) });
  return t("othersDrink", { name: nameOf(victor(verdict)) });
}
