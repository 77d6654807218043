import { signal } from "@preact/signals";
import { type Fetched, get } from "../coach/fetched";
import { stored } from "../ui/storage";
import type { Puzzle } from "../wire";
import { DAY_MS, dayBefore, isHalfDone, readDiary } from "./diary";

export const diary = stored("puzzle", readDiary);
export const puzzle = signal<Fetched<Puzzle>>("loading");

/** How far the server's clock is ahead of this device's, which may be wrong. */
let lead = 0;

function noteClock({ headers }: Response): void {
  lead = Date.parse(headers.get("date") ?? "") - Date.now() || 0;
}

export function msToNext({ day }: Puzzle): number {
  return Date.parse(day) + DAY_MS - Date.now() - lead;
}

/** Today's, unless midnight came in the middle of yesterday's. */
export async function fetchPuzzle(): Promise<void> {
  puzzle.value = "loading";
  let found = await get<Puzzle>("api/puzzles/today", noteClock);
  const yesterday = typeof found !== "string" && dayBefore(found.day);
  if (yesterday && isHalfDone(diary.value, yesterday))
    found = await get<Puzzle>(`api/puzzles/${yesterday}`);
  puzzle.value = found;
}
