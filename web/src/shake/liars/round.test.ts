import { expect, test } from "vitest";
import { CHALLENGE } from "../../rules/diceTerms";
import * as rules from "./round";

const terms = { number: 1, key: new Uint8Array(32), wild: true, house: [], opener: 1 };
const look = (round: rules.Round) => rules.pass(rules.show(rules.confirm(round)));
const dealt = rules.deal(terms, 3);
const bidding = look(look(look(dealt)));

test("looks go in seat order, whoever opens", () => {
  expect(dealt.stage).toEqual({ at: "confirm", seat: 0 });
  expect(look(dealt).stage).toEqual({ at: "confirm", seat: 1 });
  expect(bidding.stage).toEqual({ at: "bidding" });
  expect(rules.toMove(bidding)).toBe(1);
});

test("no step skips the confirmation or a player", () => {
  const claim = { bid: { count: 1, face: 2 }, bidder: 0 };
  expect(rules.show(dealt)).toEqual(dealt);
  expect(rules.pass(dealt)).toEqual(dealt);
  expect(rules.end(dealt, claim, CHALLENGE)).toEqual(dealt);
  expect(rules.lookAgain(dealt, 2)).toEqual(dealt);
});

test("a cup that settles after being covered shows nothing", () => {
  expect(rules.show(rules.cover(rules.confirm(dealt)))).toEqual(dealt);
});

test("a second look is counted, and changes neither dice nor bids", () => {
  const before = rules.raise(bidding, { count: 2, face: 3 });
  expect(look(rules.lookAgain(before, 2))).toEqual({ ...before, looks: [1, 1, 2] });
  expect(rules.pass(rules.lookAgain(before, 2))).toEqual(before);
});

test("undo takes back the bid and the turn", () => {
  expect(rules.undo(rules.raise(bidding, { count: 2, face: 3 }))).toEqual(bidding);
  expect(rules.undo(bidding)).toEqual(bidding);
});
