import { useEffect, useLayoutEffect } from "preact/hooks";
import { isSpokenFor, shortcutOf } from "../../ui/keys";
import { shortcutsOn } from "../preferences";

/** A key presses the button that names it in `aria-keyshortcuts`. */
export function useShortcuts(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (!shortcutsOn.peek() || isSpokenFor(event) || document.querySelector("dialog")) return;
      const button = document.querySelector<HTMLElement>(
        `[aria-keyshortcuts="${CSS.escape(shortcutOf(event))}"]`,
      );
      if (!button || event.repeat) return;
      event.preventDefault();
      button.focus();
      button.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** When a new screen takes the focused control away, the keyboard starts from its heart. */
export function useFocusRescue(screen: unknown): void {
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>("[data-start]")?.focus({ preventScroll: true });
  }, [screen]);
}
