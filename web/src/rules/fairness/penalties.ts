import type { PenaltyKind, Side, Sip, Slices, Spin } from "../../wire";

export const CUPS = 6;
const SLICES_BEFORE_VOTES = 2;

type PenaltyRules = {
  handSize?(lives: number): number;
  /** Chance picks one for a loser, each as likely as the next. With none, the loser pays at once. */
  outcomes?(votes: Side[], timesLost: number): (Spin | Sip)[];
  /** In lives. */
  cost(outcome: Spin | Sip | null, strong: boolean): number;
};

export function slicesFrom(votes: Side[]): Slices {
  const slices = (side: Side) => SLICES_BEFORE_VOTES + votes.filter((it) => it === side).length;
  return { balloons: slices("balloon"), bombs: slices("bomb") };
}

export const PENALTY_RULES: Record<PenaltyKind, PenaltyRules> = {
  wheel: {
    outcomes(votes) {
      const { balloons, bombs } = slicesFrom(votes);
      return Array.from({ length: balloons + bombs }, (_, at) => ({
        do: "spin",
        lands: at < bombs ? "bomb" : "balloon",
      }));
    },
    cost: (outcome, strong) =>
      Number(outcome?.do === "spin" && outcome.lands === "bomb") + Number(strong),
  },
  six_cups: {
    outcomes: (_, sips) =>
      Array.from({ length: CUPS - sips }, (_, at) => ({ do: "sip", out: at === 0 })),
    cost: (outcome) => Number(outcome?.do === "sip" && outcome.out),
  },
  lose_a_die: { handSize: (lives) => lives, cost: () => 1 },
  tally: { cost: () => 0 },
};
