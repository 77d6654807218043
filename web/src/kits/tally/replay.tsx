import { timesPaid } from "../../replay/moments";
import type { PenaltyReplayKit } from "../kit";
import { Losses } from "./Losses";

export const tally: PenaltyReplayKit = {
  Standing: (moment) => <Losses count={timesPaid(moment, moment.seat)} />,
};
