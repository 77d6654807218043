/** How a round ended, in sentences. */

import { callThatEnded } from "../../kits/kit";
import { penaltyKit, roundKit } from "../../kits/table";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { victor } from "../../rules/verdict";
import { listed, sentences } from "../../ui/prose";
import type { LastRound, Payment, TableView } from "../../wire";
import type { Player } from "../people/people";
import { about, isOut, moverAt, nameAt, playerAt, shortName, you } from "../people/people";

export function parties(view: TableView, last: LastRound): [challenger: Player, accused: Player] {
  return [
    moverAt(view, last.challenger, last.forced ? "rules" : last.challenge_by),
    moverAt(view, last.accused, last.claim_by),
  ];
}

function callOf(last: LastRound): string | undefined {
  const call = callThatEnded(last);
  return call && pieces(call);
}

export function cry(last: LastRound): string {
  const call = callOf(last);
  if (call) return t("callCry", { call });
  return t(last.forced ? "forcedCry" : last.strong ? "strongCry" : "challengeCry");
}

/** Who ended the round on what, with a word on any part of it that its player did not choose. */
export function endingInWords(view: TableView, last: LastRound): string {
  const [kit, call] = [roundKit(view), callOf(last)];
  const [challenger, accused] = parties(view, last);
  const claim = kit.claimInWords(kit.lastClaim(last));
  const values = { name: shortName(view, challenger), accused: shortName(view, accused), claim };
  const ending = () => {
    const { by } = challenger;
    if (by === "rules") return kit.forcedInWords(about(view, challenger), claim, last.strong);
    if (call) return t(`${by ? "callBy_bot" : "calls"}${you(challenger)}`, { ...values, call });
    if (by) return t(`challengeBy_${by}${you(challenger)}`, values);
    const chosen = last.strong ? "challengesStrongly" : "challenges";
    return t(`${chosen}${accused.mine ? "Yours" : you(challenger)}`, values);
  };
  const claimBy = accused.by !== "rules" && accused.by;
  return sentences(ending(), claimBy && t(`claimBy_${claimBy}${you(accused)}`, values));
}

/** Whether the verdict is good news for what was said last: the claim, or the call. */
export function wasRight(last: LastRound): boolean {
  return callOf(last) ? !last.losers.includes(last.challenger) : !last.bluff;
}

export function victorOf({ losers, challenger, accused }: LastRound): number {
  return victor({ caller: challenger, bidder: accused, losers });
}

export function verdictInWords(view: TableView, last: LastRound): string {
  const kit = roundKit(view);
  if (!callOf(last)) return kit.verdictInWords(last);
  return sentences(kit.findingInWords(last), t(wasRight(last) ? "callWasRight" : "callWasWrong"));
}

export function paymentInWords(view: TableView, payment: Payment): string {
  const loser = about(view, playerAt(view, payment.seat));
  return penaltyKit(view).paidInWords(loser, payment, isOut(view, payment.seat));
}

function withoutLosers(view: TableView, { rewarded }: LastRound): string {
  if (rewarded === undefined) return t("nobodyLoses");
  const caller = about(view, playerAt(view, rewarded));
  return t(`regainsADie${caller.you}`, caller);
}

/** What the verdict means for the losers. It holds no result of chance. */
export function consequence(view: TableView, last: LastRound): string {
  const [first, second] = last.losers;
  if (first === undefined) return withoutLosers(view, last);
  if (second !== undefined)
    return t("severalLose", { names: listed(last.losers.map((seat) => nameAt(view, seat))) });
  const [payment] = last.paid;
  if (payment && !payment.move) return paymentInWords(view, payment);
  return penaltyKit(view).owes(about(view, playerAt(view, first)));
}

export function recap(view: TableView): string {
  const last = view.last_round;
  if (!last) return "";
  return sentences(
    endingInWords(view, last),
    roundKit(view).findingInWords(last),
    !last.losers.length && withoutLosers(view, last),
    ...last.paid.map((payment) => paymentInWords(view, payment)),
  );
}
