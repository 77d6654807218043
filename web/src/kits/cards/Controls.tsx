import { useState } from "preact/hooks";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { Card } from "../../ui/Card";
import type { Card as CardName, Suit } from "../../wire";
import { handCovered } from "../../tavern/preferences";
import { useTable } from "../../tavern/visit/context";
import { MoveButton } from "../../tavern/game/MoveButton";

/** Until its turn, a seat's view does not say how many it may play. */
const MOST_IN_A_PLAY = 3;

/** Cards may be picked before one's turn, to leave its seconds for thinking. */
export function CardControls({ suit }: { suit: Suit }) {
  const { view } = useTable();
  const hand = view.hand as CardName[];
  // A choice is of places in one hand, and lapses when that hand changes.
  const [choice, setChoice] = useState({ of: "", places: [] as number[] });
  const [dealt] = useState(hand.length);
  const most = typeof view.legal === "number" ? view.legal : MOST_IN_A_PLAY;
  const picked = choice.of === hand.join() ? choice.places.slice(-most) : [];
  const pick = (place: number) => {
    const others = picked.filter((each) => each !== place);
    const places = picked.includes(place) ? others : [...picked, place].slice(-most);
    setChoice({ of: hand.join(), places });
  };
  const cards = hand.filter((_, place) => picked.includes(place));
  const playable = cards.length > 0;
  return (
    <>
      <fieldset class={hand.length === dealt ? "cards dealt" : "cards"} aria-label={t("yourCards")}>
        {hand.map((card, place) => (
          <button
            key={place}
            type="button"
            class={view.counted[place] && !handCovered.value ? "true" : ""}
            style={{ "--place": place, "--turn": place - (hand.length - 1) / 2 }}
            aria-label={handCovered.value ? t("cardNumber", { number: place + 1 }) : pieces(card)}
            aria-pressed={picked.includes(place)}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => pick(place)}
          >
            <Card card={handCovered.value ? null : card} decorative />
          </button>
        ))}
      </fieldset>
      <div class="commit">
        <MoveButton class="pass" action="pass" move={{ do: "pass" }} aria-keyshortcuts="N">
          {t("noChallenge")}
        </MoveButton>
        <MoveButton
          kind="primary"
          action="play"
          move={playable ? { do: "play", cards } : null}
          aria-keyshortcuts="P"
        >
          {playable
            ? t("playAs", { count: cards.length, suit: pieces(suit) })
            : view.can.includes("play")
              ? t("pickCards", { count: most })
              : t("playCards")}
        </MoveButton>
      </div>
    </>
  );
}
