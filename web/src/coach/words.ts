/** The coach sends kinds and figures; here they become sentences. */

import { bidInWords } from "../kits/dice/words";
import type { CallKind } from "../kits/kit";
import { t } from "../locales/coach";
import { pieces } from "../locales/pieces";
import { percent, sentences } from "../ui/prose";
import type { CardCount, Choice, DiceCount, Judgement } from "../wire";

/** Each of these has a label, `to…`, and a sentence, `would…`. */
function sortOf({ do: action, count, lies, kind, card }: Choice) {
  switch (action) {
    case "bid":
      return "Bid";
    case "play":
      if (card) return "PlayCard";
      return lies ? (lies < count ? "PlayMixed" : "PlayFalse") : "PlayTrue";
    case "call":
      // With no kind, it is the choice not to call out of turn.
      return kind ? "Call" : "Wait";
    case "challenge":
      return "Challenge";
    case "strong":
      return "ChallengeStrongly";
    default:
      return "Vote";
  }
}

function inWords(form: "to" | "would", choice: Choice): string {
  const sort = sortOf(choice);
  if (sort === "Vote") return pieces(choice.do as "balloon" | "bomb");
  return t(`${form}${sort}`, {
    count: choice.count,
    lies: choice.lies,
    bid: sort === "Bid" ? bidInWords(choice) : "",
    card: choice.card ? pieces(choice.card) : "",
    call: choice.kind && pieces(choice.kind as CallKind),
  });
}

export const choiceInWords = (choice: Choice) => inWords("to", choice);

export function countInWords(grounds: DiceCount | CardCount): string {
  if (grounds.of === "cards")
    return t("cardCount", { count: grounds.claimed, elsewhere: grounds.elsewhere });
  const { count, held, unseen, odds } = grounds;
  const bid = bidInWords(grounds);
  if (held >= count) return t("diceHeld", { bid });
  if (!odds) return t("diceImpossible", { bid });
  return t("diceCount", { bid, needed: count - held, unseen, odds: percent(odds) });
}

/** Why a move has its grade, and what would have been better. */
export function reasons(judgement: Judgement): string {
  const { choice, grade, remark, grounds, risk, better_risk } = judgement;
  const figures = { read: percent(judgement.read), risk: percent(risk) };
  const isRashCall = remark === "rash_challenge" && choice.do === "call";
  const isFaulted = grade !== "best" && grade !== "good";
  const isSafer = (better_risk ?? 0) < (risk ?? 0) - 0.01;
  return sentences(
    grounds && countInWords(grounds),
    !grounds && choice.do === "play" && t(choice.lies ? "lieIsExposed" : "truthIsSafe"),
    t(isRashCall ? "rash_call" : remark, figures),
    grade !== "best" && inWords("would", judgement.better),
    isFaulted && isSafer && t("betterRisk", { risk: percent(better_risk) }),
  );
}
