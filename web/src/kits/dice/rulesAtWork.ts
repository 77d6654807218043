import { FACES } from "../../rules/bidding";
import { counted } from "../../rules/diceTerms";
import type { SeatMove, TableView } from "../../wire";
import type { CallKind, RulesAtWork } from "../kit";
import { termsAt } from "./bids";

/** Whether a bid on some face would find this hand worth more or less than its dice. */
function holdsCombo(view: TableView): boolean {
  const [terms, hand] = [termsAt(view), view.hand as number[]];
  return FACES.some((face) => {
    const counting = counted(terms, hand, { count: 1, face }).filter(Boolean).length;
    return terms.total(hand, counting) !== counting;
  });
}

export const rulesAtWork: RulesAtWork = {
  inTurn: (view) => [
    view.twist === "palifico" && "palifico",
    !!view.options.zhai && (!!view.bid?.zhai || view.can.includes("bid")) && "zhai",
    view.game === "dudo" && !view.twist && !!view.bid && "dudoOnes",
    ...view.offers.map((offer) => offer.action === "button" && callIn(offer.move)),
  ],
  inHand: (view) => [holdsCombo(view) && "combos"],
  revealed: ({ worths, ending }) => [
    !!worths && "combos",
    ending !== "challenge" && ending !== "strong" && (ending as CallKind),
  ],
};

const callIn = (move: SeatMove) => move.do === "call" && (move.kind as CallKind);
