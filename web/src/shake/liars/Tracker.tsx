import { t } from "../../locales/shake";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { tick } from "../../ui/sound";
import { change, settings } from "../settings";
import { BidPicker } from "./BidPicker";
import { play } from "./game";
import { openBids, type Round, raise, undo } from "./round";

function move(step: (round: Round) => Round): void {
  tick();
  play(step);
}

export function Tracker({ round }: { round: Round }) {
  const open = settings.value.tracker;
  const standing = round.bids.at(-1);
  const bids = openBids(round, standing);
  return (
    <div class="tracker">
      <div class="tracker-head">
        <button
          type="button"
          class="fold"
          aria-expanded={open}
          onClick={() => change({ tracker: !open })}
        >
          {t(open && !bids.length ? "noHigherBid" : "tracker")}
          <Icon path={open ? "M6 9l6 6 6-6" : "M6 15l6-6 6 6"} />
        </button>
        {open && (
          <Button kind="quiet" aria-disabled={!standing} onClick={() => standing && move(undo)}>
            {t("undo")}
          </Button>
        )}
      </div>
      {open && (
        <BidPicker round={round} open={bids} onFace={(bid) => move((now) => raise(now, bid))} />
      )}
    </div>
  );
}
