/** Reading a key press as a shortcut. */

/** The key is meant for a field, or for the browser. */
export function isSpokenFor({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const typing =
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input, textarea, select"));
  return typing || ctrlKey || metaKey || altKey;
}

/**
 * The key as `aria-keyshortcuts` names it. Where a layout has another script's letter, or a digit
 * only with Shift, the key's place on the keyboard stands for it.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (key === "+" || key === "=") return "Plus";
  if (key === "-") return key;
  const latin = /^[\p{Script=Latin}\p{ASCII}]+$/u.test(key);
  const place = code.match(latin ? /^Digit(\d)$/ : /^(?:Digit|Key)(.)$/)?.[1];
  return place ?? key.toUpperCase();
}
