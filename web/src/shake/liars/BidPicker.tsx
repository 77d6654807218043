import { useState } from "preact/hooks";
import { t } from "../../locales/shake";
import { type Bid, byKind, FACES, kindOf, sameBid, sameKind } from "../../rules/bidding";
import { Die } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { likelyFirst } from "./likely";
import { openBids, type Round } from "./round";
import { bidInWords, kindInWords } from "./words";

/** Two rows of six, which the kinds of bid share. */
const CELLS = 12;

type Props = {
  round: Round;
  /** The bids that it offers, from the smallest. */
  open: Bid[];
  /** The last bid, where that is what is asked. Without it, a tap on a face makes the next bid. */
  chosen?: Bid;
  onCount?: (bid: Bid) => void;
  onFace: (bid: Bid) => void;
};

/** Reaches every open bid and no other, and a likely one in two taps: a count, then a face. */
export function BidPicker({ round, open, chosen, onCount, onFace }: Props) {
  // A kind keeps its place even while none of its bids is open.
  const kinds = byKind(openBids(round, undefined)).filter((run) => run.length).length;
  const standing = round.bids.at(-1);
  const asked = chosen ? "last" : standing ? "raise" : "opening";
  const runs = byKind(open)
    .slice(0, kinds)
    .map((run) => likelyFirst(round, run, CELLS / kinds - 1, asked));
  const [picked, setPicked] = useState<Bid | undefined>(undefined);
  const on = (wanted: Bid) => open.find((bid) => sameBid(bid, wanted));
  const nearest = runs.flatMap((pages) => pages[0] ?? []);
  const rung =
    chosen ??
    (picked && on(picked)) ??
    nearest.find((bid) => standing && sameKind(bid, standing)) ??
    nearest[0];
  const pick = (bid: Bid) => {
    setPicked(bid);
    onCount?.(on({ ...bid, face: (chosen ?? bid).face }) ?? bid);
  };
  return (
    <div class="picker">
      <div class="rungs">
        {runs.map((pages, kind) => (
          <Counts key={kind} pages={pages} rung={rung} onPick={pick} />
        ))}
      </div>
      <div class="faces">
        {FACES.map((face) => {
          const bid = rung && on({ ...rung, face });
          const marked = chosen && face === chosen.face;
          return (
            // Unlike `disabled`, `aria-disabled` leaves the keyboard's focus where it is.
            <button
              key={face}
              type="button"
              aria-label={bid && !chosen ? t("bid", { bid: bidInWords(bid) }) : t("face", { face })}
              aria-pressed={marked}
              aria-disabled={!bid}
              onClick={() => {
                if (!bid) return;
                setPicked(undefined);
                onFace(bid);
              }}
            >
              <Die face={face} state={marked ? "counted" : "plain"} decorative />
            </button>
          );
        })}
      </div>
    </div>
  );
}

type CountsProps = { pages: Bid[][]; rung: Bid | undefined; onPick: (bid: Bid) => void };

/** The counts of one kind of bid, a page at a time. */
function Counts({ pages, rung, onPick }: CountsProps) {
  const isRung = (bid: Bid) => bid.count === rung?.count && sameKind(bid, rung);
  const page = Math.max(
    0,
    pages.findIndex((bids) => bids.some(isRung)),
  );
  const next = pages.length > 1 && pages[(page + 1) % pages.length]?.[0];
  return (
    <fieldset class="counts" aria-label={t("howManyDice")}>
      {pages[page]?.map((bid, at) => (
        <button
          key={at}
          type="button"
          value={bid.count}
          aria-pressed={isRung(bid)}
          onClick={() => onPick(bid)}
        >
          {bid.count} {kindInWords(bid) && <small>{kindInWords(bid)}</small>}
        </button>
      ))}
      {next && (
        <button
          type="button"
          class="other"
          data-repeats
          aria-label={t(`${kindOf(next)}OtherCounts`)}
          onClick={() => onPick(next)}
        >
          <Icon path="M9 5l7 7-7 7" />
        </button>
      )}
    </fieldset>
  );
}
