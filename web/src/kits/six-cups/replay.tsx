import { t } from "../../locales/replay";
import { timesPaid } from "../../replay/moments";
import { CUPS } from "../../rules/fairness/penalties";
import type { PenaltyReplayKit } from "../kit";
import { Cups } from "./Cups";

export const sixCups: PenaltyReplayKit = {
  Standing: (moment) => <Cups left={CUPS - timesPaid(moment, moment.seat)} />,
  paid: (name, _, out) => [t("sips", { name }), t(out ? "knockedOut" : "onlyWater")],
};
