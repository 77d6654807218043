import { expect, test } from "vitest";
import { shortened } from "./likeNames";

const inSentences = (...names: string[]) => names.map((name) => shortened(name, names));

test("names that begin alike keep where they differ", () => {
  expect(inSentences("María Fernanda Rodríguez", "María Fernanda Gutiérrez", "Ann")).toEqual([
    "María…Rodrí…",
    "María…Gutié…",
    "Ann",
  ]);
});

test.each([
  ["Bartholomew Featherstone", "Bartholomew Featherstone 2", "Bartholomew Featherstone 12"],
  ["Bartholomew Featherstone", "Bartholomew Featherstonk", "Bartholomew Feather"],
  [
    "Ana Sofía Martínez Gil",
    "Ana Sofía Martínez Paz",
    "Ana Sofía Marisol Gil",
    "Ana Sofía Marisol Paz",
  ],
  ["🦊".repeat(23), `${"🦊".repeat(22)}🐸`, "🦊".repeat(24)],
])("%s is told from its likes", (...names) => {
  const short = inSentences(...names);
  expect(new Set(short).size).toBe(names.length);
  for (const name of short) expect([...name].length).toBeLessThanOrEqual(18);
});
