/** What the table did behind somebody's back, told as it happens. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { diceInWords } from "../../locales/common";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import type { MadeForYou, TableView } from "../../wire";
import { handCovered } from "../preferences";
import { clearToast, toast } from "../parts/Toast";
import { isPlaying, shortName } from "../people/people";
import { useCue } from "./useCues";
import { listed } from "./words";

/** A covered hand keeps the vote and the cards to itself. */
function madeForYou({ by, move }: MadeForYou): string {
  if (by === "rules") return t("rules_challenged");
  const covered = handCovered.peek();
  switch (move.do) {
    case "vote":
      return covered ? t(`${by}_votedUnseen`) : t(`${by}_voted`, { side: pieces(move.for) });
    case "bid":
      return t(`${by}_bid`, { bid: diceInWords(move.count, move.face) });
    case "play": {
      const names = listed(move.cards.map((card) => pieces(card)));
      return t(`${by}_played`, {
        cards: covered ? t("cardCount", { count: move.cards.length }) : names,
      });
    }
    case "pass":
      return t(`${by}_passed`);
    case "call":
    case "challenge":
      return t(`${by}_challenged`);
  }
}

export function useTidings(view: TableView): void {
  useLayoutEffect(clearToast, [isPlaying(view)]);

  const made = view.made_for_you;
  useCue(made && `${view.game_id} ${made.index}`, () => made && toast(madeForYou(made)));

  const known = useRef(view.people);
  useEffect(() => {
    const handed = view.people.find(({ name, hand_overs }) =>
      known.current.some((before) => before.name === name && before.hand_overs < hand_overs),
    );
    if (handed) toast(t("seatWasHandedOver", { name: shortName(view, handed) }));
    known.current = view.people;
  }, [view.people]);
}
