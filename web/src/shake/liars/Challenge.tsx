import { useState } from "preact/hooks";
import { diceInWords } from "../../locales/common";
import { t } from "../../locales/shake";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { BidPicker } from "./BidPicker";
import { settle } from "./game";
import { nameOf } from "./names";
import { type Claim, diceOnTable, type Round, seatAfter, standingClaim } from "./round";
import { Seats } from "./Seats";

/** The last stop before every die shows. It asks for the bid if the tracker lacks it or fell behind. */
export function Challenge({ round, onClose }: { round: Round; onClose: () => void }) {
  const tracked = standingClaim(round);
  const [asking, setAsking] = useState(!tracked);
  const [bid, setBid] = useState(tracked?.bid ?? { count: round.hands.length, face: 2 });
  const [bidder, setBidder] = useState(tracked?.bidder ?? null);
  const claim = bidder === null ? null : { bid, bidder };
  return (
    <Sheet title={t(asking ? "whatWasBid" : "challenge")} onClose={onClose}>
      {asking && (
        <>
          <BidPicker bid={bid} dice={diceOnTable(round)} onChange={setBid} />
          <fieldset>
            <legend>{t("whoBidIt")}</legend>
            <Seats round={round} chosen={bidder} onChoose={setBidder} />
          </fieldset>
        </>
      )}
      <p class="claim" role="status">
        {claim && inWords(round, claim)}
      </p>
      {!asking && <Button onClick={() => setAsking(true)}>{t("anotherBid")}</Button>}
      <Button kind="danger" onClick={() => claim && settle(claim)} disabled={!claim}>
        {t("showAll")}
      </Button>
    </Sheet>
  );
}

function inWords(round: Round, { bid, bidder }: Claim): string {
  return t("challenges", {
    challenger: nameOf(seatAfter(round, bidder)),
    bidder: nameOf(bidder),
    bid: diceInWords(bid.count, bid.face),
  });
}
