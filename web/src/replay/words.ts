/** The server sends kinds and figures; here they become sentences. */

import { diceInWords } from "../locales/common";
import { language } from "../locales/language";
import { pieces } from "../locales/pieces";
import { t } from "../locales/replay";
import type { Choice, Honour, Judgement, Maker, Story, StoryStep } from "../wire";

export function nameOf({ names }: Story, seat: number): string {
  return names[seat] || t("player", { number: seat + 1 });
}

/** Whose move it really was, where that was not the player's of its seat. */
export function madeFor(story: Story, seat: number, by: Maker): string {
  return t(`madeBy_${by}`, { name: nameOf(story, seat) });
}

/** Never rounds a doubt into a certainty. */
export function percent(chance: number | null): string {
  const shown = chance && chance < 1 ? Math.min(Math.max(chance, 0.01), 0.99) : (chance ?? 0);
  return shown.toLocaleString(language.value, { style: "percent" });
}

export function outcome(story: Story): string {
  if (story.winner === null) return t("abandoned");
  return t(story.won_by_bot ? "botWins" : "wins", { name: nameOf(story, story.winner) });
}

/** What happened in a step, and the truth behind it. */
export function caption(story: Story, step: StoryStep): [string, string] {
  const { move, claim, losers, damage, health, made_by: by } = step;
  const loser = losers[0] ?? 0;
  const player = nameOf(story, "seat" in move ? move.seat : loser);
  const name = by && by !== "rules" ? t(`${by}For`, { name: player }) : player;
  const found = claim?.found ?? 0;
  switch (move.do) {
    case "deal":
      return move.suit
        ? [t("cardsDealt"), t("trueSuit", { suit: pieces(move.suit) })]
        : [t("diceDealt"), t("onesWild")];
    case "bid":
      return [
        t("bids", { name, bid: diceInWords(move.count, move.face) }),
        t(claim?.bluff ? "bidBluff" : "bidTrue", { dice: diceInWords(found, move.face) }),
      ];
    case "play":
      return [
        t("plays", { name, count: move.cards.length }),
        claim?.bluff ? t("playBluff", { count: claim.count - found }) : t("playTrue"),
      ];
    case "call":
    case "challenge": {
      const chosen = move.do === "challenge" && move.strong ? "challengesStrongly" : "challenges";
      return [
        t(step.forced ? "mustChallenge" : chosen, { name }),
        t(claim?.bluff ? "wasBluff" : "wasTrue", { name: nameOf(story, loser) }),
      ];
    }
    case "spin": {
      const harm = damage ? t("hurt", { count: damage }) : t("unhurt");
      return [t(`spins_${move.lands}`, { name }), health?.[loser] ? harm : t("knockedOut")];
    }
  }
}

export function choiceInWords({ do: action, count, face, lies }: Choice): string {
  switch (action) {
    case "bid":
      return t("toBid", { bid: diceInWords(count, face) });
    case "play":
      if (lies && lies < count) return t("toPlayMixed", { count, lies });
      return t(lies ? "toPlayFalse" : "toPlayTrue", { count });
    case "call":
    case "challenge":
      return t("toChallenge");
    case "strong":
      return t("toChallengeStrongly");
    default:
      return pieces(action);
  }
}

export function remark(judgement: Judgement): string {
  const figures = {
    better: choiceInWords(judgement.better),
    read: percent(judgement.read),
    bidOdds: percent(judgement.bid_odds),
    risk: percent(judgement.risk),
    betterRisk: percent(judgement.better_risk),
  };
  return t(judgement.remark, figures);
}

export function feat(story: Story, honour: Honour): string {
  const [count, found, odds] = [honour.count ?? 0, honour.found ?? 0, percent(honour.odds)];
  const bid = honour.face && diceInWords(count, honour.face);
  switch (honour.kind) {
    case "boldest_bluff": {
      const lie = bid
        ? t("bluffBid", { bid, found })
        : t("bluffPlay", { count, lies: count - found });
      return `${lie} ${t(honour.caught ? "wasCaught" : "gotAway")}`;
    }
    case "best_call":
      return bid
        ? t("calledBid", { bid, odds })
        : t("calledPlay", { name: nameOf(story, honour.against ?? 0) });
    case "luckiest_spin":
      return t("luckySpin", { odds });
  }
}
