/** What this browser was promised and shown, kept until each game's record can be checked. */

import { signal } from "@preact/signals";
import type { Fault, Seen } from "../../rules/fairness/check";
import { load, save } from "../../ui/storage";

/** A commitment seen before its game, and the salt made only after seeing it. */
export type Pledge = {
  code: string;
  at: number;
  salt: string;
  /** The person for whom the table has accepted the salt. */
  acceptedFor: number | null;
};

export type Witnessed = Seen & {
  code: string;
  at: number;
  /** Absent until the record has been checked; null when nothing was wrong. */
  fault?: Fault | null;
  /** The record holds rules that this page does not know. A newer page may yet check it. */
  unknown?: boolean;
  /** The player has seen the alarm. */
  told?: boolean;
};

const KEPT = 20;

/** Stored entries by name, the latest few. Tabs share them, so each use reads them afresh. */
function shelf<Entry extends { at: number }>(key: string) {
  const latest = (more: object = {}): Record<string, Entry> => {
    const all = Object.entries<Entry>({ ...entries.peek(), ...Object(load(key)), ...more });
    const sound = all.filter(([, entry]) => typeof entry?.at === "number");
    return Object.fromEntries(sound.sort(([, a], [, b]) => b.at - a.at).slice(0, KEPT));
  };
  const entries = signal<Record<string, Entry>>({});
  entries.value = latest();
  return {
    entries,
    get: (name: string): Entry | undefined => latest()[name],
    put(name: string, entry: Entry): void {
      entries.value = latest({ [name]: entry });
      save(key, entries.peek());
    },
  };
}

/** By commitment. */
export const pledges = shelf<Pledge>("pledges");
/** By the game's id. */
export const witnessed = shelf<Witnessed>("witnessed");
