/** What the table did behind somebody's back, told as it happens. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { bidInWords } from "../../kits/dice/words";
import type { CallKind } from "../../kits/kit";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { listed } from "../../ui/prose";
import type { MadeForYou, TableView } from "../../wire";
import { hunchInWords, revealOf, useMisses } from "../hunches/scoring";
import { clearToast, toast } from "../parts/Toast";
import { isPlaying, shortName } from "../people/people";
import { handCovered } from "../preferences";
import { useCue } from "./useCues";

/** A covered hand keeps the vote and the cards to itself. */
function madeForYou({ by, move }: MadeForYou): string {
  if (by === "rules") return t("rules_challenged");
  const covered = handCovered.peek();
  switch (move.do) {
    case "vote":
      return covered ? t(`${by}_votedUnseen`) : t(`${by}_voted`, { side: pieces(move.for) });
    case "bid":
      return t(`${by}_bid`, { bid: bidInWords(move) });
    case "play": {
      const names = listed(move.cards.map((card) => pieces(card)));
      return t(`${by}_played`, {
        cards: covered ? t("cardCount", { count: move.cards.length }) : names,
      });
    }
    case "pass":
      return t(`${by}_passed`);
    case "call":
      return t("bot_called", { call: pieces(move.kind as CallKind) });
    case "challenge":
      return t(`${by}_challenged`);
  }
}

export function useTidings(view: TableView): void {
  useLayoutEffect(clearToast, [isPlaying(view)]);
  useMisses(view);
  // The instant pace has no showdown in which to tell it.
  const scored = view.pace === "instant" && hunchInWords(view);
  useCue(scored && revealOf(view), () => scored && toast(scored));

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
