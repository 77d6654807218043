import "./picker.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { type Bid, FACES, sameBid, sameKind } from "../../rules/bidding";
import { useMove } from "../../tavern/game/MoveButton";
import { speak } from "../../tavern/telling/Announcer";
import { useCue } from "../../tavern/telling/useCues";
import { useTable } from "../../tavern/visit/context";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { including, likelyBids, openBids } from "./bids";
import { bidInWords, kindInWords } from "./words";

/** A face, or a whole bid on it. */
type Wish = { face?: number; bid?: Bid };

/** Each bid of one's own begins afresh. */
export function Controls() {
  const { view } = useTable();
  return <BidPicker key={view.bids.filter(({ seat }) => seat === view.you).length} />;
}

/** A face and then a count make a bid. Before one's turn, the same two taps prepare it. */
function BidPicker() {
  const { view } = useTable();
  const [wish, setWish] = useState<Wish>({});
  const open = openBids(view);
  const on = (face?: number) => open.filter((bid) => bid.face === face);
  const usualOn = (face?: number) => {
    const likely = likelyBids(view, on(face));
    return likely.find((bid) => view.bid && sameKind(bid, view.bid)) ?? likely[0];
  };
  const usual = [wish.face, view.bid?.face, 2, ...FACES].map(usualOn).find(Boolean);
  const wanted = wish.bid ?? usual;
  const offered = wanted && open.find((bid) => sameBid(bid, wanted));
  const [chosen, overtaken] = [offered ?? wanted, !!wanted && !offered];
  // The usual bid follows the standing one, so it must not look like one that was prepared.
  const marked = !!wish.bid || view.can.includes("bid");
  useCue(overtaken, () => chosen && speak(t("overtaken", { bid: bidInWords(chosen) })));

  const onFace = on(usual?.face);
  const choose = (bid?: Bid) => {
    if (!bid) return;
    setWish({ face: bid.face, bid });
    speak(bidInWords(bid));
  };
  const pickFace = (face: number) => {
    const bid = usualOn(face);
    if (!bid) return;
    setWish({ face });
    speak(bidInWords(bid));
  };
  return (
    <>
      <fieldset class="faces" aria-label={t("faceToBid")}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={String(face)}
            aria-pressed={face === usual?.face}
            aria-disabled={!on(face).length}
            aria-keyshortcuts={String(face)}
            onClick={() => pickFace(face)}
          >
            <Die face={face} decorative />
          </button>
        ))}
      </fieldset>
      <fieldset class="counts" aria-label={t("countToBid")}>
        {chosen &&
          including(likelyBids(view, onFace), chosen).map((bid, place) => (
            <Count
              key={place}
              bid={bid}
              chosen={marked && sameBid(bid, chosen)}
              overtaken={overtaken && sameBid(bid, chosen)}
              onPrepare={() => choose(bid)}
            />
          ))}
        <label class="other-bids">
          <span aria-hidden="true">…</span>
          <select
            aria-label={t("otherBids")}
            value={onFace.findIndex((bid) => chosen && sameBid(bid, chosen))}
            onChange={({ currentTarget }) => choose(onFace[Number(currentTarget.value)])}
          >
            {onFace.map((bid, place) => (
              <option key={place} value={place}>
                {bidInWords(bid)}
              </option>
            ))}
          </select>
        </label>
        {chosen && <Steps from={chosen} among={onFace} onChoose={choose} />}
      </fieldset>
    </>
  );
}

type CountProps = { bid: Bid; chosen: boolean; overtaken: boolean; onPrepare: () => void };

/** Its words change as the turn comes, so a tap that was meant to prepare is dropped as late. */
function Count({ bid, chosen, overtaken, onPrepare }: CountProps) {
  const { view, link } = useTable();
  const make = useMove();
  const kind = kindInWords(bid);
  const onTurn = view.can.includes("bid");
  const closed = overtaken || (onTurn && link.moving.value);
  const words = overtaken ? "overtaken" : onTurn ? "bidThis" : "prepareThis";
  return (
    <Button
      kind={chosen && !overtaken ? "primary" : "secondary"}
      class={overtaken ? "overtaken" : kind ? "other-kind" : ""}
      data-action={chosen && onTurn ? "bid" : undefined}
      aria-pressed={onTurn ? undefined : chosen}
      aria-disabled={closed}
      aria-keyshortcuts={chosen ? "B" : undefined}
      onClick={() => closed || (onTurn ? make({ do: "bid", ...bid }) : onPrepare())}
    >
      <span class="visually-hidden">{t(words, { bid: bidInWords(bid) })}</span>
      <span class="figure" aria-hidden="true">
        <b>{bid.count}</b>
        {kind ? <small>{kind}</small> : <Die face={bid.face} decorative />}
      </span>
    </Button>
  );
}

/** For a keyboard, whose B then makes the bid. */
function Steps(props: { from: Bid; among: Bid[]; onChoose: (bid?: Bid) => void }) {
  const { from, among, onChoose } = props;
  const alike = among.filter((bid) => sameKind(bid, from));
  const step = (key: string, label: string, bid?: Bid) => (
    <Button aria-keyshortcuts={key} aria-disabled={!bid} data-repeats onClick={() => onChoose(bid)}>
      {label}
    </Button>
  );
  const fewer = alike.findLast(({ count }) => count < from.count);
  const more = alike.find(({ count }) => count > from.count);
  const otherKind = among.find((bid) => !sameKind(bid, from));
  return (
    <div class="on-request">
      {step("-", t("fewer"), fewer)}
      {step("Plus", t("more"), more)}
      {otherKind && step("Z", t("otherKind"), otherKind)}
    </div>
  );
}
