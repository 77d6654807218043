import { describe, expect, test } from "vitest";
import { format, type Message, type Messages } from "./catalogue";
import { firstSpoken, LANGUAGES } from "./language";

const files = import.meta.glob<Messages>("./*/{en,zh,es}.ts", { eager: true, import: "default" });
const areas = new Set(Object.keys(files).map((path) => path.split("/")[1]));

const forms = (message: Message) =>
  typeof message === "string" ? [message] : Object.values(message);

/** A plural's forms are free to spell `count` out. */
function placeholders(text: string, plural: boolean): string[] {
  const found = new Set<string>(text.match(/\{\w+\}/g));
  if (plural) found.delete("{count}");
  return [...found].sort();
}

describe.each([...areas])("%s", (area) => {
  const english = files[`./${area}/en.ts`] ?? {};

  test.each(Object.keys(LANGUAGES))("has every string and placeholder in %s", (code) => {
    const messages = files[`./${area}/${code}.ts`] ?? {};
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
    for (const [key, original] of Object.entries(english)) {
      const message = messages[key] ?? "";
      const plural = typeof original !== "string";
      const wanted = placeholders(plural ? original.other : original, plural);
      for (const text of forms(message)) {
        expect(text, key).not.toBe("");
        expect(placeholders(text, plural), key).toEqual(wanted);
      }
      if (plural && code !== "zh") expect(message, key).toHaveProperty("one");
    }
  });
});

test("plurals follow the language", () => {
  const dice = { one: "{count} die", other: "{count} dice" };
  expect([0, 1, 2].map((count) => format(dice, "en", { count }))).toEqual([
    "0 dice",
    "1 die",
    "2 dice",
  ]);
  expect(format(dice, "zh", { count: 1 })).toBe("1 dice");
});

test("a name that looks like a placeholder stays as typed", () => {
  expect(format("{a} and {b}", "en", { a: "{b}$&", b: "Bo" })).toBe("{b}$& and Bo");
});

test.each(["مريم", "דנה"])("%s is isolated, so that the sentence ends at its end", (name) => {
  expect(format("Well done, {name}!", "en", { name })).toBe(`Well done, \u2068${name}\u2069!`);
});

test("the browser's first language that the pages speak is chosen", () => {
  expect(firstSpoken([null, "fr-FR", "zh-CN", "en"])).toBe("zh");
  expect(firstSpoken(["constructor", "de"])).toBe("en");
});
