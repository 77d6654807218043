import { useWakeLock } from "../../ui/useWakeLock";
import { Bidding } from "./Bidding";
import { round } from "./game";
import { Confirm, Memorise, Shake } from "./Look";
import { Reveal } from "./Reveal";
import { Setup } from "./Setup";

export function LiarsDice() {
  const now = round.value;
  useWakeLock(now !== null);
  if (!now) return <Setup />;
  const { stage } = now;
  switch (stage.at) {
    case "confirm":
      return <Confirm key={stage.seat} round={now} seat={stage.seat} />;
    case "shake":
      return <Shake round={now} seat={stage.seat} />;
    case "memorise":
      return <Memorise round={now} seat={stage.seat} />;
    case "bidding":
      return <Bidding round={now} />;
    case "reveal":
      return <Reveal round={now} verdict={stage.verdict} />;
  }
}
