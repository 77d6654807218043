import "./all-dice.css";
import { t } from "../../locales/tavern";
import { isJudged } from "../../tavern/hunches/scoring";
import { Name } from "../../tavern/people/Name";
import { Portrait } from "../../tavern/people/Portrait";
import { playerAt } from "../../tavern/people/people";
import type { Beat } from "../../tavern/showdown/beat";
import { useTable } from "../../tavern/visit/context";
import { Die } from "../../ui/Die";
import type { LastRound } from "../../wire";
import { Cup } from "./Cup";
import { Worth } from "./Worth";

/** Whether a one lay on the table, and added nothing. */
function hadIdleOnes({ hands, counted }: LastRound): boolean {
  return !!hands?.some((hand, seat) => hand.some((die, at) => die === 1 && !counted?.[seat]?.[at]));
}

/** The count goes round the table die by die. Each hand takes as many beats as it is worth. */
export function AllDice({ last, beat }: { last: LastRound; beat?: Beat }) {
  const { view } = useTable();
  const counting = !isJudged(beat ?? null);
  let toCome = beat && counting ? beat.shown : last.found;
  const rows = last.hands?.map((hand, seat) => {
    const counted = last.counted?.[seat] ?? [];
    const worth = last.worths?.[seat] ?? counted.filter(Boolean).length;
    const reached = Math.min(toCome, worth);
    toCome -= reached;
    let lit = 0;
    const state = (place: number) =>
      counted[place] && ++lit <= reached ? "counted" : counting ? "plain" : "dimmed";
    return (
      hand.length > 0 && (
        <li key={seat} style={{ "--place": seat }}>
          <Portrait of={playerAt(view, seat)} />
          <Name of={playerAt(view, seat)} />
          <span class="row">
            {(hand as number[]).map((face, place) => (
              <Die key={place} face={face} state={state(place)} />
            ))}
            {reached === worth && beat?.step !== "challenge" && (
              <Worth worth={worth} counted={counted} />
            )}
            {counting && <Cup />}
          </span>
        </li>
      )
    );
  });
  return (
    <>
      <ul class="all-dice">{rows}</ul>
      {hadIdleOnes(last) && <p class="idle-ones">{t("onesDoNotCount")}</p>}
    </>
  );
}
