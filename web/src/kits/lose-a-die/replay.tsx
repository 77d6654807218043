import type { PenaltyReplayKit } from "../kit";
import { DiceLeft } from "./DiceLeft";

export const loseADie: PenaltyReplayKit = {
  Standing: ({ story, step, seat }) => (
    <DiceLeft left={step.health?.[seat] ?? 0} full={story.full_health ?? 0} />
  ),
};
