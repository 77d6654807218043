import { expect, test } from "vitest";
import { type Diary, type Mark, readDiary, streak, withAnswer } from "./diary";

const DONE: Mark[] = Array(5).fill([0, false]);
const finished = (...days: string[]): Diary => Object.fromEntries(days.map((day) => [day, DONE]));

test("a streak runs over a leap day, and waits for today", () => {
  const diary = finished("2028-02-28", "2028-02-29", "2028-03-01");
  expect(["2028-03-01", "2028-03-02"].map((day) => streak(diary, day))).toEqual([3, 3]);
});

test("a day that is missed or left unfinished ends it", () => {
  expect(streak(finished("2027-01-01"), "2027-01-03")).toBe(0);
  const diary = { ...finished("2027-01-01", "2027-01-03"), "2027-01-02": DONE.slice(1) };
  expect(streak(diary, "2027-01-03")).toBe(1);
});

test("a second answer to one question changes nothing", () => {
  const once = withAnswer({}, "2027-01-01", 0, [2, false]);
  expect(withAnswer(once, "2027-01-01", 0, [1, true])).toEqual({ "2027-01-01": [[2, false]] });
});

test.each([null, 7, "text", [1], { soon: DONE }, { "2027-01-01": [null] }])(
  "%j in storage is an empty diary",
  (found) => expect(readDiary(found)).toEqual({}),
);
