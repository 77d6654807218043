/** What the table is told about bids and verdicts. A house rule's strings begin with its name. */

import { diceInWords } from "../../locales/common";
import { isolated } from "../../locales/format";
import { t } from "../../locales/shake";
import { type Bid, kindOf } from "../../rules/bidding";
import { type CallRule, CHALLENGE } from "../../rules/diceTerms";
import { bonus, type Verdict, victor } from "../../rules/verdict";
import { listed } from "../../ui/prose";
import type { Having } from "./houseRules";
import { nameOf } from "./names";
import { openBids, type Round } from "./round";

/** The house rule that ends a round in this way. A challenge has none. */
export function callOf({ kind }: { kind: string }): Having<"call"> | undefined {
  return kind === CHALLENGE.kind ? undefined : (kind as Having<"call">);
}

export const endingInWords = (call: CallRule) => t(callOf(call) ?? "challenge");

const countingOf = ({ terms }: Round) => terms.countingRule as Having<"total"> | undefined;

/** Only under zhai does a bid say which kind it is. */
export function kindInWords(bid: Bid): string | undefined {
  return bid.zhai === undefined ? undefined : t(`${kindOf(bid)}Kind`);
}

export function bidInWords(bid: Bid): string {
  const dice = diceInWords(bid.count, bid.face);
  return kindInWords(bid) ? t(`${kindOf(bid)}Bid`, { dice }) : dice;
}

export function onesRule({ wild, house }: Round) {
  return house.includes("zhai") ? "Zhai" : wild ? "Wild" : "Strict";
}

/** Under zhai: the least that opens, or that changes the kind of the standing bid. */
export function biddingAdvice(round: Round): string | undefined {
  if (!round.house.includes("zhai")) return;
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

/** How a house rule has hands counted. */
export function countingAdvice(round: Round): string | undefined {
  const rule = countingOf(round);
  return rule && t(`${rule}Means`);
}

/** Why the count is not what a glance at the dice would make it. */
export function countExplained(round: Round, { bid, shown }: Verdict): string[] {
  const rule = countingOf(round);
  const bonuses = shown.map(bonus).filter(Boolean);
  const reasons = bonuses
    .sort((a, b) => a - b)
    .flatMap((by) => (rule ? t(`${rule}Count`, { adds: by < 0 ? "less" : "more" }) : []));
  return [...(bid.zhai && bid.face !== 1 ? [t("zhaiCount")] : []), ...new Set(reasons)];
}

export function finding(verdict: Verdict): string {
  const { bid, found, caller, losers } = verdict;
  const [call, dice] = [callOf(verdict), diceInWords(found, bid.face)];
  if (call) return t(`${call}${losers.includes(caller) ? "Wrong" : "Right"}`, { dice });
  if (found >= bid.count) return t("bidStands", { dice });
  return found ? t("bluff", { dice }) : t("bluffNone");
}

export function whoDrinks(verdict: Verdict): string {
  const names = verdict.losers.map(nameOf);
  const [name, second] = names;
  if (!name) return t("nobodyDrinks");
  if (!second) return t("drinks", { name });
  if (names.length === verdict.shown.length - 1)
    return t("othersDrink", { name: nameOf(victor(verdict)) });
  return t("severalDrink", { names: listed(names.map(isolated)) });
}
