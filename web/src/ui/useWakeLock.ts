import { useLayoutEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it: over https, and on localhost. */
export function useWakeLock(wanted = true): void {
  useLayoutEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    let held: WakeLockSentinel | undefined;
    let asking = false;
    const ask = async () => {
      if (asking || document.hidden || (held && !held.released)) return;
      asking = true;
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
      held = await lock;
      asking = false;
    };
    ask();
    // The lock is dropped whenever the page is hidden, and WebKit grants it only soon after a tap.
    const chances = ["visibilitychange", "click", "keyup"];
    for (const chance of chances) document.addEventListener(chance, ask);
    return () => {
      for (const chance of chances) document.removeEventListener(chance, ask);
      lock?.then((granted) => granted?.release());
    };
  }, [wanted]);
}
