/** Browser storage, as JSON. It may be forbidden, full or hold anything, and none of that is fatal. */

import { type Signal, signal } from "@preact/signals";

const PREFIX = "bluffhouse.";

export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Saving null forgets the key. */
export function save(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page works as well with a memory that ends when it closes.
  }
}

/** A signal that is saved when it changes. `read` makes a sound value of whatever was stored. */
export function stored<T>(key: string, read: (found: unknown) => T): Signal<T> {
  let latest = read(load(key));
  const kept = signal(latest);
  kept.subscribe((value) => {
    if (value !== latest) save(key, value);
    latest = value;
  });
  return kept;
}
