/** A house rule is explained in one line when it first matters, once at each table. */

import "./tip.css";
import { useEffect, useState } from "preact/hooks";
import type { Explained } from "../../kits/kit";
import { roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { stored } from "../../ui/storage";
import type { TableView } from "../../wire";
import { isJudged } from "../hunches/scoring";
import { isPlaying } from "../people/people";
import { handCovered } from "../preferences";
import type { Beat } from "../showdown/beat";
import { useTable } from "../visit/context";

/** One that is cut shorter than this comes again. */
const READ_MS = 2000;
const SHOWN_MS = 12_000;
const MOST_REMEMBERED = 50;

/** Each is a table's code and a rule. */
const explained = stored<unknown[]>("explained", (found) => (Array.isArray(found) ? found : []));

/** A secret one tells what the hand holds, so it is not read aloud, and a covered hand hides it. */
type Tip = { rule: Explained; secret: boolean };

function tipsDue(view: TableView, beat: Beat | null): Tip[] {
  const { inTurn, inHand, revealed } = roundKit(view).rulesAtWork;
  const tips = (rules: (Explained | false)[], secret = false) =>
    rules.flatMap((rule) => (rule ? { rule, secret } : []));
  if (view.phase === "showdown")
    return beat && isJudged(beat) && view.last_round ? tips(revealed(view.last_round, view)) : [];
  if (!isPlaying(view)) return [];
  const closing = tips([view.round === view.options.rounds && "lastRound"]);
  if (view.phase !== "turn") return closing;
  const held = handCovered.value ? [] : inHand(view);
  return [...closing, ...tips(held, true), ...tips(inTurn?.(view) ?? [])];
}

export function RuleTip({ beat }: { beat: Beat | null }) {
  const { view } = useTable();
  const [latest, show] = useState<Tip & { moment: string }>();
  const keyOf = ({ rule }: Tip) => `${view.code} ${rule}`;
  const due = tipsDue(view, beat).find((tip) => !explained.value.includes(keyOf(tip)));
  // What was said of one hand or one reveal must not be read as said of the next.
  const moment = `${view.round} ${view.phase}`;
  const lapsed = latest?.moment !== moment || (latest.secret && handCovered.value);
  const shown = lapsed ? undefined : latest;
  useEffect(() => {
    if (!shown && due) show({ ...due, moment });
  });
  useEffect(() => {
    if (!shown) return;
    const remember = () => {
      explained.value = [...explained.peek(), keyOf(shown)].slice(-MOST_REMEMBERED);
    };
    const timers = [setTimeout(remember, READ_MS), setTimeout(() => show(undefined), SHOWN_MS)];
    return () => timers.forEach(clearTimeout);
  }, [shown]);
  const line = shown && <p class="rule-tip">{t(`${shown.rule}_means`)}</p>;
  return (
    <>
      <div aria-live="polite">{!shown?.secret && line}</div>
      {shown?.secret && line}
    </>
  );
}
