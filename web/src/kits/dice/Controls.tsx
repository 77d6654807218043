import { useState } from "preact/hooks";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { MoveButton } from "../../tavern/game/MoveButton";
import { ICONS } from "../../tavern/parts/icons";
import { handCovered } from "../../tavern/preferences";
import { speak } from "../../tavern/telling/Announcer";
import { useTable } from "../../tavern/visit/context";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import type { Bid } from "../../wire";
import { Cup } from "./Cup";
import { bidInWords } from "./words";

const FACES = [1, 2, 3, 4, 5, 6];

/** A screen reader meets these dice only by asking for them. */
export function MyDice() {
  const { view } = useTable();
  return (
    <div class="my-dice" aria-hidden="true">
      <Cup />
      {(view.hand as number[]).map((face, place) => (
        <span key={place} style={{ "--place": place }}>
          {handCovered.value ? (
            <Die face={0} />
          ) : (
            <Die face={face} state={view.counted[place] ? "counted" : "plain"} />
          )}
        </span>
      ))}
    </div>
  );
}

export function Controls() {
  const { view } = useTable();
  const [wish, setWish] = useState<Partial<Bid> & { turn: number }>({ turn: -1 });
  const { lowest = [], most = 0 } = view.offers.find((each) => each.action === "bid") ?? {};
  const wished = {
    face: view.bid?.face ?? 2,
    zhai: view.bid?.zhai,
    count: 0,
    ...(wish.turn === view.turn && wish),
  };
  /** The lowest bid on a face: of the kind wished for, if there is one. */
  const lowestOn = (face: number, zhai = wished.zhai) => {
    const open = lowest.filter((each) => each.face === face);
    return open.find((each) => !each.zhai === !zhai) ?? open[0];
  };
  const raised = (least?: Bid, count = wished.count) =>
    least && { ...least, count: Math.max(least.count, count) };
  const least = [wished.face, ...FACES].map((face) => lowestOn(face)).find(Boolean);
  const bid = raised(least);
  const otherKind =
    bid && lowest.find(({ face, zhai }) => face === bid.face && !zhai !== !bid.zhai);
  const choose = (chosen?: Bid, count = wished.count) => {
    if (!chosen) return;
    setWish({ turn: view.turn, face: chosen.face, zhai: chosen.zhai, count });
    speak(bidInWords(raised(chosen, count) ?? chosen));
  };

  const step = (by: number, label: string, icon: string, key: string) => {
    const count = (bid?.count ?? 0) + by;
    const open = least && count >= least.count && count <= most;
    const change = () => open && choose(least, count);
    return (
      <Button
        aria-label={label}
        aria-disabled={!open}
        aria-keyshortcuts={key}
        data-repeats
        onClick={change}
      >
        <Icon path={icon} />
      </Button>
    );
  };
  return (
    <>
      <fieldset class="faces" aria-label={t("faceToBid")}>
        {FACES.map((each) => (
          <button
            key={each}
            type="button"
            aria-label={String(each)}
            aria-pressed={each === bid?.face}
            aria-disabled={!lowestOn(each)}
            aria-keyshortcuts={String(each)}
            onClick={() => choose(lowestOn(each))}
          >
            <Die face={each} decorative />
          </button>
        ))}
        {!!view.options.zhai && (
          <button
            type="button"
            aria-pressed={!!bid?.zhai}
            aria-disabled={!otherKind}
            aria-keyshortcuts="Z"
            onClick={() => choose(otherKind, 0)}
          >
            {pieces("zhai")}
          </button>
        )}
      </fieldset>
      <div class="commit stepper">
        {step(-1, t("fewer"), ICONS.minus, "-")}
        <MoveButton kind="primary" action="bid" move={bid} aria-keyshortcuts="B">
          {bid ? t("bidThis", { bid: bidInWords(bid) }) : t("bid")}
        </MoveButton>
        {step(1, t("more"), ICONS.plus, "Plus")}
      </div>
    </>
  );
}
