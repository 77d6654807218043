import { expect, test } from "vitest";
import type { Bid } from "../../rules/bidding";
import { likelyFirst } from "./likely";
import { deal, openBids } from "./round";

const round = deal({ number: 1, key: new Uint8Array(32), wild: true, house: [], opener: 0 }, 8);
const counts = (standing: Bid | undefined, asked: Parameters<typeof likelyFirst>[3]) =>
  likelyFirst(round, openBids(round, standing), 11, asked).map((page) =>
    page.map((it) => it.count),
  );
const from = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, at) => low + at);

test("of 40 dice, the first page has the likely openings, raises or last bids", () => {
  expect(counts(undefined, "opening")[0]).toEqual(from(3, 13));
  expect(counts({ count: 2, face: 2 }, "raise")[0]).toEqual(from(2, 12));
  expect(counts(undefined, "last")[0]).toEqual(from(6, 16));
});

test("the pages have every count once", () => {
  const all = counts(undefined, "last").flat();
  expect(all.sort((a, b) => a - b)).toEqual(from(1, 40));
});
