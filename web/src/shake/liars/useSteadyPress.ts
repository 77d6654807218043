import { useLayoutEffect, useRef, useState } from "preact/hooks";

const STILL_MS = 550;

/**
 * Props for a button that leads towards somebody's dice. It takes no press until it has been left
 * alone for a moment, so a double tap, or any run of taps, ends at the screen before it.
 */
export function useSteadyPress(action: () => void) {
  const [ready, setReady] = useState(false);
  const timer = useRef(0);
  const wait = () => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setReady(true), STILL_MS);
  };
  useLayoutEffect(() => {
    wait();
    return () => clearTimeout(timer.current);
  }, []);
  return { "aria-disabled": !ready, onClick: ready ? action : wait };
}
