/** What this browser has answered, day by day. The streak follows from it, and so cannot drift. */

export const QUESTIONS = 5;
export const DAY_MS = 86_400_000;

/** Which answer was picked, and whether it was the right one. */
export type Mark = [pick: number, right: boolean];
/** By the puzzle's date. */
export type Diary = Record<string, Mark[]>;

const isMark = (found: unknown) =>
  Array.isArray(found) && Number.isInteger(found[0]) && typeof found[1] === "boolean";

export function readDiary(found: unknown): Diary {
  const days = Object.entries(found ?? {}).filter(
    ([day, marks]) => /^\d{4}-\d\d-\d\d$/.test(day) && Array.isArray(marks) && marks.every(isMark),
  );
  return Object.fromEntries(days);
}

export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}

/** Only a question's first answer counts, whichever tap or tab it comes from. */
export function withAnswer(diary: Diary, day: string, question: number, mark: Mark): Diary {
  const marks = diary[day] ?? [];
  return marks.length === question ? { ...diary, [day]: [...marks, mark] } : diary;
}

export const isFinished = (diary: Diary, day: string) => (diary[day]?.length ?? 0) >= QUESTIONS;

export const isHalfDone = (diary: Diary, day: string) =>
  !!diary[day]?.length && !isFinished(diary, day);

/** The days in a row that were finished. It stands while this day's is still to be done. */
export function streak(diary: Diary, day: string): number {
  let days = Number(isFinished(diary, day));
  for (let each = dayBefore(day); isFinished(diary, each); each = dayBefore(each)) days += 1;
  return days;
}
