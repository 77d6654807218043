import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/tavern";
import type { Guess, TableView } from "../../wire";
import type { Beat } from "../showdown/beat";

export const GUESSES: Guess[] = ["true", "bluff"];

/** The latest reveal on which this page's person was wrong. */
const missed = signal("");
export const revealOf = (view: TableView) => `${view.game_id} ${view.split?.round}`;

/** A split names only those who were right, so a miss is read off one's own score. */
export function useMisses(view: TableView): void {
  const { hunches = 0, right = 0 } = view.noses.find(({ person }) => person === view.me) ?? {};
  const before = useRef(hunches - right);
  useLayoutEffect(() => {
    if (hunches - right > before.current) missed.value = revealOf(view);
    before.current = hunches - right;
  }, [hunches - right]);
}

/** The view holds a reveal's result from its start, and the page keeps it until the verdict. */
export function isJudged(beat: Beat | null): boolean {
  return beat?.step !== "challenge" && beat?.step !== "count";
}

/** How this page's person did on the latest reveal, if they had a hunch. */
export function hunchInWords(view: TableView): string {
  if (!view.split || view.me === null) return "";
  if (view.split.right.includes(view.me)) return t("hunchWasRight");
  return missed.value === revealOf(view) ? t("hunchWasWrong") : "";
}
