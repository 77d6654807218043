/** The server sends kinds and figures; here they become sentences. */

import { bidInWords } from "../kits/dice/words";
import type { CallKind, Caption, Moment } from "../kits/kit";
import { penaltyKit, roundKit } from "../kits/replay";
import { pieces } from "../locales/pieces";
import { t } from "../locales/replay";
import { listed, percent, sentences } from "../ui/prose";
import type { Honour, Maker, Story, StoryStep } from "../wire";
import { nameOf } from "./SeatName";

/** Whose move it really was, where that was not the player's of its seat. */
export function madeFor(story: Story, seat: number, by: Maker): string {
  return t(`madeBy_${by}`, { name: nameOf(story, seat) });
}

export function outcome(story: Story): string {
  if (story.winner === null) return t("abandoned");
  return t(story.won_by_bot ? "botWins" : "wins", { name: nameOf(story, story.winner) });
}

export function caption({ story, step, round }: Moment): Caption {
  const {
    move,
    claim,
    paid: [payment],
    made_by: by,
  } = step;
  if (move.do === "deal" || !claim) return roundKit(story).dealt(round);
  const player = nameOf(story, "seat" in move ? move.seat : (payment?.seat ?? 0));
  const name = by && by !== "rules" ? t(`${by}For`, { name: player }) : player;
  switch (move.do) {
    case "bid":
    case "play":
      return roundKit(story).claimed(name, claim);
    case "challenge":
      return [
        t(step.forced ? "mustChallenge" : move.strong ? "challengesStrongly" : "challenges", {
          name,
        }),
        sentences(t(claim.bluff ? "wasBluff" : "wasTrue"), losersInWords(story, step)),
      ];
    case "call":
      return [
        t("calls", { name, call: pieces(move.kind as CallKind) }),
        sentences(
          t(step.losers.includes(move.seat) ? "callWasWrong" : "callWasRight"),
          losersInWords(story, step),
        ),
      ];
    default:
      return (
        (payment && penaltyKit(story).paid?.(name, payment, step.health?.[payment.seat] === 0)) ?? [
          name,
          "",
        ]
      );
  }
}

function losersInWords(story: Story, { losers, rewarded }: StoryStep): string {
  if (rewarded !== null) return t("regainsADie", { name: nameOf(story, rewarded) });
  const names = listed(losers.map((seat) => nameOf(story, seat)));
  return losers.length
    ? t(losers.length > 1 ? "severalLose" : "oneLoses", { names })
    : t("nobodyLoses");
}

export function feat(story: Story, honour: Honour): string {
  const kit = roundKit(story);
  switch (honour.kind) {
    case "boldest_bluff":
      return sentences(kit.honouredBluff(honour), t(honour.caught ? "wasCaught" : "gotAway"));
    case "best_call":
      if (honour.call) {
        const call = pieces(honour.call as CallKind);
        return t("calledExact", { call, bid: bidInWords(honour) });
      }
      return kit.honouredCall(honour, nameOf(story, honour.against ?? 0));
    case "luckiest_spin":
      return t("luckySpin", { odds: percent(honour.odds) });
  }
}
