import { useState } from "preact/hooks";
import { diceInWords } from "../../locales/common";
import { t } from "../../locales/shake";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { tick } from "../../ui/sound";
import { change, settings } from "../settings";
import { BidPicker } from "./BidPicker";
import { type Bid, smallestRaise } from "./bids";
import { play } from "./game";
import { diceOnTable, type Round, raise, undo } from "./round";

export function Tracker({ round }: { round: Round }) {
  const open = settings.value.tracker;
  const [picked, setPicked] = useState<Bid | undefined>(undefined);
  const standing = round.bids.at(-1);
  const dice = diceOnTable(round);
  const bid = picked ?? smallestRaise(standing, dice);
  const move = (step: (round: Round) => Round) => {
    tick();
    setPicked(undefined);
    play(step);
  };
  return (
    <div class="tracker">
      <button
        type="button"
        class="fold"
        aria-expanded={open}
        onClick={() => change({ tracker: !open })}
      >
        {t("tracker")}
        <Icon path={open ? "M6 9l6 6 6-6" : "M6 15l6-6 6 6"} />
      </button>
      {open && (
        <>
          {bid && <BidPicker bid={bid} standing={standing} dice={dice} onChange={setPicked} />}
          <div class="pair">
            <Button aria-disabled={!standing} onClick={() => standing && move(undo)}>
              {t("undo")}
            </Button>
            <Button
              kind="primary"
              aria-disabled={!bid}
              onClick={() => bid && move((now) => raise(now, bid))}
            >
              {bid ? t("bid", { bid: diceInWords(bid.count, bid.face) }) : t("noHigherBid")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
