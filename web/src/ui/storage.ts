/** Browser storage, as JSON. It may be forbidden, full or hold anything, and none of that is fatal. */

import { type Signal, signal } from "@preact/signals";
import { keepSpare, spare } from "./spareStorage";

const PREFIX = "bluffhouse.";

export function load(key: string): unknown {
  try {
    return JSON.parse(spare(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Saving null forgets the key. */
export function save(key: string, value: unknown): void {
  const json = JSON.stringify(value ?? null);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    keepSpare(key, undefined);
  } catch {
    keepSpare(key, json);
  }
}

/**
 * A signal that is saved when it changes, and follows what other pages save, so that it never
 * writes over something newer. `read` makes a sound value of whatever was stored.
 */
export function stored<T>(key: string, read: (found: unknown) => T): Signal<T> {
  let latest = read(load(key));
  const kept = signal(latest);
  kept.subscribe((value) => {
    if (value !== latest) save(key, value);
    latest = value;
  });
  const follow = () => {
    const found = load(key);
    if (found === null || JSON.stringify(found) === JSON.stringify(latest)) return;
    latest = read(found);
    kept.value = latest;
  };
  // A page that Back brings out of the browser's cache has missed the storage events.
  for (const event of ["storage", "pageshow"]) addEventListener(event, follow);
  return kept;
}
