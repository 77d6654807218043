import { useLayoutEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../ui/motion";
import { tone, vibrate } from "../../ui/sound";

const PAUSE_MS = 800;
const SLOWEST_MS = 450;
const LONGEST_COUNT_MS = 3600;

/** Counts up to `total`, a note for each, and is `done` after a pause. */
export function useCount(total: number) {
  const end = total + 1;
  const [step, setStep] = useState(prefersReducedMotion() ? end : 0);
  useLayoutEffect(() => {
    if (step === end) {
      tone({ hz: 196, seconds: 0.7, volume: 0.3 });
      tone({ hz: 294, seconds: 0.7, delay: 0.08 });
      vibrate([60, 50, 140]);
      return;
    }
    if (step > 0) tone({ hz: 330 * 2 ** (step / 14), seconds: 0.16 });
    const pausing = step === 0 || step === total;
    const wait = pausing ? PAUSE_MS : Math.min(SLOWEST_MS, LONGEST_COUNT_MS / total);
    const timer = setTimeout(() => setStep((now) => Math.min(now + 1, end)), wait);
    return () => clearTimeout(timer);
  }, [step]);
  return { counted: Math.min(step, total), done: step === end, skip: () => setStep(end) };
}
