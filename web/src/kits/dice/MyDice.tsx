import "./my-dice.css";
import { handCovered } from "../../tavern/preferences";
import { useTable } from "../../tavern/visit/context";
import { Die } from "../../ui/Die";
import { termsAt } from "./bids";
import { Cup } from "./Cup";
import { Worth } from "./Worth";

/** A screen reader meets these dice only by asking for them. */
export function MyDice() {
  const { view } = useTable();
  const hand = view.hand as number[];
  const worth = termsAt(view).total(hand, view.counted.filter(Boolean).length);
  return (
    <div class="my-dice" aria-hidden="true">
      <Cup />
      {hand.map((face, place) => (
        <span key={place} style={{ "--place": place }}>
          {handCovered.value ? (
            <Die face={0} />
          ) : (
            <Die face={face} state={worth && view.counted[place] ? "counted" : "plain"} />
          )}
        </span>
      ))}
      {!handCovered.value && <Worth worth={worth} counted={view.counted} />}
    </div>
  );
}
