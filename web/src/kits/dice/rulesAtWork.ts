import { FACES, kindOf } from "../../rules/bidding";
import { type DiceTerms, shownToward } from "../../rules/diceTerms";
import type { RuleWith } from "../../rules/house";
import { bonus } from "../../rules/verdict";
import type { SeatMove, TableView } from "../../wire";
import { type CallKind, callThatEnded, type RulesAtWork } from "../kit";
import { termsAt } from "./bids";
import { twistOf } from "./words";

const countingRule = (terms: DiceTerms) =>
  (terms.countingRule as RuleWith<"total"> | undefined) ?? false;
const callIn = (move: SeatMove) => move.do === "call" && (move.kind as CallKind);

/** A way of bidding matters to whoever must bid, and to all once an unusual bid stands. */
function biddingAtWork(view: TableView) {
  const matters = view.can.includes("bid") || (view.bid && kindOf(view.bid) !== "wild");
  return !!matters && ((termsAt(view).biddingRule as RuleWith<"bidding"> | undefined) ?? false);
}

export const rulesAtWork: RulesAtWork = {
  inTurn: (view) => [
    twistOf(view) ?? false,
    biddingAtWork(view),
    view.game === "dudo" && !view.twist && !!view.bid && "dudoOnes",
    ...view.offers.map((offer) => offer.action === "button" && callIn(offer.move)),
  ],
  inHand(view) {
    const [terms, hand] = [termsAt(view), view.hand as number[]];
    const surprises = FACES.some((face) => bonus(shownToward(terms, hand, { count: 1, face })));
    return [surprises && countingRule(terms)];
  },
  revealed: (last, view) => [
    !!last.worths && countingRule(termsAt(view)),
    callThatEnded(last) ?? false,
  ],
};
