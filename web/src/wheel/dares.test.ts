import { expect, test } from "vitest";
import { Locales } from "../../build/fluent";
import { shortened } from "../phone/textWidth";
import { NAME_EMS, partsOf, readDares, stockOf } from "./dares";

const locales = new Locales();

test("what comes before a colon names a dare", () => {
  expect(partsOf("Sing: loudly: now")).toEqual({ name: "Sing", detail: "loudly: now" });
  expect(partsOf("唱歌：大声")).toEqual({ name: "唱歌", detail: "大声" });
  expect(partsOf("Hum until 9:30")).toEqual({ name: "Hum until 9:30", detail: "" });
});

test("unreadable dares are dropped, and too few give way to the stock", () => {
  const good = [{ stock: "toast" }, { text: "Hum" }];
  expect(readDares([...good, { stock: "gone" }, { text: " " }, null], "drink")).toEqual(good);
  expect(readDares([{ text: "Hum" }], "drink")).toEqual(stockOf("drink"));
});

test.each(locales.codes)("every stock name in %s fits its slice", (code) => {
  const strings = locales.plain(code, "wheel");
  for (const dare of [...stockOf("drink"), ...stockOf("punishment")]) {
    const { name } = partsOf(
      ("stock" in dare && strings[dare.stock]) || "missing from the catalogue",
    );
    expect(shortened(name, NAME_EMS)).toBe(name);
  }
});
