import { useEffect, useLayoutEffect } from "preact/hooks";
import { shortcutsOn } from "../preferences";

/** A key presses the button that names it in `aria-keyshortcuts`. */
export function useShortcuts(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (!shortcutsOn.peek() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement || document.querySelector("dialog")) return;
      const key = { "+": "Plus", "=": "Plus" }[event.key] ?? event.key.toUpperCase();
      const button = document.querySelector<HTMLElement>(
        `[aria-keyshortcuts="${CSS.escape(key)}"]`,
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
