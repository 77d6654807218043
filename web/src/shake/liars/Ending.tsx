import { useState } from "preact/hooks";
import { t } from "../../locales/shake";
import { type Bid, kindOf } from "../../rules/bidding";
import type { CallRule } from "../../rules/diceTerms";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { BidPicker } from "./BidPicker";
import { settle } from "./game";
import { usualCount } from "./likely";
import { nameOf } from "./names";
import { mayEnd, openBids, type Round, seatAfter, standingClaim } from "./round";
import { Seats } from "./Seats";
import { bidInWords, callOf, endingInWords } from "./words";

type Props = { round: Round; call: CallRule; onClose: () => void };

/** The last stop before every die shows. It asks for the bid if the tracker lacks it or fell behind. */
export function Ending({ round, call, onClose }: Props) {
  const tracked = standingClaim(round);
  const open = openBids(round, undefined);
  const usual = open.find(
    (bid) => bid.count >= usualCount(round) && bid.face > 1 && kindOf(bid) === "wild",
  );
  const [asking, setAsking] = useState(!tracked);
  const [bid, setBid] = useState(tracked?.bid ?? (usual as Bid));
  const [bidder, setBidder] = useState(tracked?.bidder ?? null);
  const rule = callOf(call);
  const allowed = mayEnd(round, bid, call);
  const inWords = (seat: number) =>
    t(rule ? `${rule}Calls` : "challenges", {
      challenger: nameOf(seatAfter(round, seat)),
      bidder: nameOf(seat),
      bid: bidInWords(bid),
    });
  return (
    <Sheet title={asking ? t("whatWasBid") : endingInWords(call)} onClose={onClose}>
      {rule && <p class="note">{t(`${rule}Stakes`)}</p>}
      {asking && (
        <>
          <BidPicker round={round} open={open} chosen={bid} onCount={setBid} onFace={setBid} />
          <fieldset>
            <legend>{t("whoBidIt")}</legend>
            <Seats round={round} chosen={bidder} onChoose={setBidder} />
          </fieldset>
        </>
      )}
      <p class="claim" role="status">
        {allowed ? bidder !== null && inWords(bidder) : t("mustChallenge")}
      </p>
      {!asking && <Button onClick={() => setAsking(true)}>{t("anotherBid")}</Button>}
      <Button
        kind="danger"
        class="lift-all"
        onClick={() => bidder !== null && settle({ bid, bidder }, call)}
        disabled={bidder === null || !allowed}
      >
        {t("showAll")}
      </Button>
    </Sheet>
  );
}
