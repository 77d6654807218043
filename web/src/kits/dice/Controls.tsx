import { useState } from "preact/hooks";
import { diceInWords } from "../../locales/common";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { ICONS } from "../../tavern/parts/icons";
import { Cup } from "../../tavern/parts/GameArt";
import { handCovered } from "../../tavern/preferences";
import { speak } from "../../tavern/telling/Announcer";
import { useTable } from "../../tavern/visit/context";
import { diceInPlay } from "../../tavern/telling/words";
import { MoveButton } from "../../tavern/game/MoveButton";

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

export function DiceControls() {
  const { view } = useTable();
  const [wish, setWish] = useState({ turn: -1, face: 0, count: 0 });
  const lowest: Record<string, number> = typeof view.legal === "object" ? (view.legal ?? {}) : {};
  const most = diceInPlay(view);
  const wished = wish.turn === view.turn ? wish : { face: 0, count: 0 };
  const face = [wished.face, view.bid?.face ?? 2, ...FACES].find((each) => lowest[each]);
  const least = lowest[face ?? 0] ?? 0;
  const count = Math.max(least, wished.count);

  const step = (by: number, label: string, icon: string, key: string) => {
    const open = face !== undefined && count + by >= least && count + by <= most;
    const change = () => {
      if (!open) return;
      setWish({ turn: view.turn, face, count: count + by });
      speak(diceInWords(count + by, face));
    };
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
  const choose = (chosen: number) => {
    if (!lowest[chosen]) return;
    setWish({ turn: view.turn, face: chosen, count: wished.count });
    speak(diceInWords(Math.max(lowest[chosen], wished.count), chosen));
  };
  return (
    <>
      <fieldset class="faces" aria-label={t("faceToBid")}>
        {FACES.map((each) => (
          <button
            key={each}
            type="button"
            aria-label={String(each)}
            aria-pressed={each === face}
            aria-disabled={!lowest[each]}
            aria-keyshortcuts={String(each)}
            onClick={() => choose(each)}
          >
            <Die face={each} decorative />
          </button>
        ))}
      </fieldset>
      <div class="commit stepper">
        {step(-1, t("fewer"), ICONS.minus, "-")}
        <MoveButton
          kind="primary"
          action="bid"
          move={face ? { do: "bid", count, face } : null}
          aria-keyshortcuts="B"
        >
          {face ? t("bidThis", { bid: diceInWords(count, face) }) : t("bid")}
        </MoveButton>
        {step(1, t("more"), ICONS.plus, "Plus")}
      </div>
    </>
  );
}
