import { expect, test } from "vitest";
import { shortcutOf } from "./keys";

test.each([
  ["Russian", "и", "KeyB", "B"],
  ["Greek", "ψ", "KeyC", "C"],
  ["Hebrew", "ד", "KeyS", "S"],
  ["Arabic", "لا", "KeyB", "B"],
  ["Persian", "۳", "Digit3", "3"],
  ["French", "é", "Digit2", "2"],
  ["French", "-", "Digit6", "-"],
  ["Dvorak", "c", "KeyI", "C"],
  ["Colemak", ";", "KeyP", ";"],
  ["Turkish F", "ç", "KeyB", "Ç"],
])("on a %s layout, %s at %s is %s", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
