import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { cues } from "../telling/cues";
import { useCue } from "../telling/useCues";
import { useTable } from "../visit/context";

const STEP_MS = 250;
const HURRY_SECONDS = 3;

/** What is now left of one of the view's times. It stands still while the game does. */
export function useTimeLeft(ms: number | null): number | null {
  const { view, link } = useTable();
  const [, redraw] = useState(0);
  const running = ms !== null && !view.paused;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), STEP_MS);
    return () => clearInterval(timer);
  }, [running]);
  return running ? Math.max(0, ms - (performance.now() - link.viewAt)) : ms;
}

export function Timer() {
  const { view } = useTable();
  const left = useTimeLeft(view.ms_left);
  const seconds = Math.ceil((left ?? 0) / 1000);
  const hurry = left !== null && seconds <= HURRY_SECONDS;
  useCue(hurry && view.can.length > 0 && seconds, cues.hurry);
  if (left === null || !view.ms_total || view.ms_left === null) return <div class="timer" />;
  const normal = Math.min(left, view.ms_left - (view.strong_ms_left ?? 0));
  return (
    <div class={hurry ? "timer hurry" : "timer"} role="timer" aria-label={t("timeLeft")}>
      <div class="track" key={`${view.turn} ${view.passed}`}>
        <i class="strong" style={{ scale: `${left / view.ms_total} 1` }} />
        <i style={{ scale: `${normal / view.ms_total} 1` }} />
      </div>
      <span>{t("seconds", { seconds })}</span>
    </div>
  );
}
