import "./hand.css";
import { useState } from "preact/hooks";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { rulebookOf } from "../../rules/house";
import { MoveButton, readyMoves } from "../../tavern/game/MoveButton";
import { handCovered } from "../../tavern/preferences";
import { useTable } from "../../tavern/visit/context";
import { Card } from "../../ui/Card";
import { type Card as CardName, MOST_PER_PLAY, type Suit } from "../../wire";

/** Cards may be picked before one's turn, to leave its seconds for thinking. */
export function Controls({ suit }: { suit: Suit }) {
  const { view } = useTable();
  const hand = view.hand as CardName[];
  // A selection is of places in one hand, and lapses when that hand changes.
  const [selection, select] = useState({ of: "", places: [] as number[] });
  const [dealt] = useState(hand.length);
  // Until its turn, a seat is offered nothing, and picks by the usual rules.
  const offer = view.offers.find((each) => each.action === "play");
  const most = offer?.most ?? MOST_PER_PLAY;
  const { alone } = offer ?? rulebookOf(view.game, view.options).cards;
  const goesAlone = (place: number) => alone.includes(hand[place] as CardName);
  /** The latest pick, with as many of those before it as may be played with it. */
  const together = (places: number[]) =>
    goesAlone(places.at(-1) ?? -1)
      ? places.slice(-1)
      : places.filter((it) => !goesAlone(it)).slice(-most);
  const picked = selection.of === hand.join() ? together(selection.places) : [];
  const pick = (place: number) => {
    const others = picked.filter((each) => each !== place);
    const places = picked.includes(place) ? others : together([...picked, place]);
    select({ of: hand.join(), places });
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
        <MoveButton
          class="pass"
          action="pass"
          move={readyMoves(view, "pass")[0]}
          aria-keyshortcuts="N"
        >
          {t("noChallenge")}
        </MoveButton>
        <MoveButton
          kind="primary"
          action="play"
          move={offer && playable ? { do: "play", cards } : undefined}
          aria-keyshortcuts="P"
        >
          {playable
            ? t("playAs", { count: cards.length, suit: pieces(suit) })
            : offer
              ? t("pickCards", { count: most })
              : t("playCards")}
        </MoveButton>
      </div>
    </>
  );
}
