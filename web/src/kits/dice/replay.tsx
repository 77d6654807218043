import "./replay.css";
import { diceInWords } from "../../locales/common";
import { t } from "../../locales/replay";
import { Die } from "../../ui/Die";
import { percent } from "../../ui/prose";
import type { RoundReplayKit } from "../kit";
import { Worth } from "./Worth";
import { bidInWords, kindInWords, twistOf } from "./words";

export const dice: RoundReplayKit = {
  Pieces: ({ hand, counting }) => (
    <span class="open-hand">
      {(hand.pieces as number[]).map((face, place) => {
        const state = hand.worth && hand.counted[place] ? "counted" : "dimmed";
        return <Die key={place} face={face} state={counting ? state : "plain"} />;
      })}
      {counting && <Worth worth={hand.worth} counted={hand.counted} />}
    </span>
  ),
  StandingClaim: ({ claim }) => (
    <span class="open-bid">
      {claim.count} × <Die face={claim.face ?? 1} />
      {kindInWords(claim) && <small> {kindInWords(claim)}</small>}
    </span>
  ),
  dealt: (round) => [
    t("diceDealt"),
    t(twistOf(round) ?? (round.wild ? "onesWild" : "onesNotWild")),
  ],
  claimed: (name, claim) => [
    t("bids", { name, bid: bidInWords(claim) }),
    t(claim.bluff ? "bidBluff" : "bidTrue", { dice: diceInWords(claim.found, claim.face ?? 1) }),
  ],
  honouredBluff: (honour) => t("bluffBid", { bid: bidInWords(honour), found: honour.found ?? 0 }),
  honouredCall: (honour) => t("calledBid", { bid: bidInWords(honour), odds: percent(honour.odds) }),
};
