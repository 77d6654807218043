/** How a round ended, in sentences. */

import { diceInWords } from "../../locales/common";
import { t } from "../../locales/tavern";
import type { LastRound, TableView } from "../../wire";
import { moverAt, type Player, playerAt, shortName, you } from "../people/people";
import { claimInWords, sentences } from "../telling/words";

export function parties(view: TableView, last: LastRound): [challenger: Player, accused: Player] {
  return [
    moverAt(view, last.challenger, last.forced ? "rules" : last.challenge_by),
    moverAt(view, last.accused, last.claim_by),
  ];
}

/** Who challenged what, with a word on any part of it that its player did not choose. */
export function challengeInWords(view: TableView, last: LastRound): string {
  const [challenger, accused] = parties(view, last);
  const values = {
    name: shortName(view, challenger),
    accused: shortName(view, accused),
    claim: claimInWords(last.bid ?? { count: last.cards?.length ?? 0 }, last.suit),
  };
  const chosen = last.strong ? "challengesStrongly" : "challenges";
  const imposed = challenger.by === "rules" ? (last.bid ? "topBid" : "lastCards") : challenger.by;
  const challenge = imposed
    ? t(`challengeBy_${imposed}${you(challenger)}`, values)
    : t(`${chosen}${accused.mine ? "Yours" : you(challenger)}`, values);
  const claimBy = accused.by !== "rules" && accused.by;
  return sentences(challenge, claimBy && t(`claimBy_${claimBy}${you(accused)}`, values));
}

export function verdictInWords({ bid, bluff, found }: LastRound): string {
  if (!bid) return t(bluff ? "cardsBluff" : "cardsTrue");
  if (!found) return t("diceNone");
  return t(bluff ? "diceBluff" : "diceTrue", { found: diceInWords(found, bid.face) });
}

export function whoSpins(view: TableView, last: LastRound): string {
  if (last.loser === null) return "";
  const loser = playerAt(view, last.loser);
  return t(`spins${you(loser)}`, { name: shortName(view, loser) });
}

export function spinInWords(view: TableView, last: LastRound): string {
  if (!last.spin || last.loser === null) return "";
  const loser = playerAt(view, last.loser);
  const cost = view.health?.[last.loser] === 0 ? "isOut" : last.damage ? "loses" : "isSafe";
  const values = { name: shortName(view, loser), count: last.damage };
  return sentences(t(`${last.spin}Landed`), t(`${cost}${you(loser)}`, values));
}

export function recap(view: TableView): string {
  const last = view.last_round;
  if (!last) return "";
  const found = last.bid ? t("thereWere", { count: last.found }) : verdictInWords(last);
  return sentences(challengeInWords(view, last), found, spinInWords(view, last));
}
