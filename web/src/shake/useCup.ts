import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { noise, rattle, vibrate } from "../ui/sound";
import { onShaking } from "./sensors/motion";

const TAP_MS = 750;
const STROKE_MS = 450;

/** A cup that rattles after a tap, or for as long as the phone is shaken, and then settles. */
export function useCup(onSettled: () => void, shakable = true) {
  const [rattling, setRattling] = useState(false);
  const timer = useRef(0);
  const settled = useRef(onSettled);
  settled.current = onSettled;

  const rattleFor = (ms: number) => {
    setRattling(true);
    rattle(ms / 1000 - 0.2);
    vibrate(ms === TAP_MS ? [25, 70, 25, 70, 25, 70, 25] : 25);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      noise({ hz: 260, seconds: 0.16, filter: "lowpass", volume: 1 });
      vibrate(50);
      setRattling(false);
      settled.current();
    }, ms);
  };

  useLayoutEffect(() => {
    if (!shakable) return;
    const stop = onShaking(() => rattleFor(STROKE_MS));
    return () => {
      stop();
      clearTimeout(timer.current);
    };
  }, [shakable]);

  return { rattling, tap: () => rattling || rattleFor(TAP_MS) };
}
