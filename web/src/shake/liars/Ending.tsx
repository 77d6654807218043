import { useState } from "preact/hooks";
import { t } from "../../locales/shake";
import type { Bid } from "../../rules/bidding";
import { type CallRule, CHALLENGE } from "../../rules/diceTerms";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { BidPicker } from "./BidPicker";
import { settle } from "./game";
import { usualCount } from "./likely";
import { nameOf } from "./names";
import { mayEnd, openBids, type Round, seatAfter, standingClaim } from "./round";
import { Seats } from "./Seats";
import { bidInWords } from "./words";

type Props = { round: Round; call: CallRule; onClose: () => void };

/** The last stop before every die shows. It asks for the bid if the tracker lacks it or fell behind. */
export function Ending({ round, call, onClose }: Props) {
  const tracked = standingClaim(round);
  const open = openBids(round, undefined);
  const usual = open.find(
    ({ count, face, zhai }) => count >= usualCount(round) && face > 1 && !zhai,
  );
  const [asking, setAsking] = useState(!tracked);
  const [bid, setBid] = useState(tracked?.bid ?? (usual as Bid));
  const [bidder, setBidder] = useState(tracked?.bidder ?? null);
  const challenging = call === CHALLENGE;
  const allowed = mayEnd(round, bid, call);
  const inWords = (seat: number) =>
    t(challenging ? "challenges" : "callsSpotOn", {
      challenger: nameOf(seatAfter(round, seat)),
      bidder: nameOf(seat),
      bid: bidInWords(bid),
    });
  return (
    <Sheet
      title={t(asking ? "whatWasBid" : challenging ? "challenge" : "spot_on")}
      onClose={onClose}
    >
      {!challenging && <p class="note">{t("spotOnStakes")}</p>}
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
