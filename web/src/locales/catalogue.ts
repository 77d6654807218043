/** Typed strings. Each area of the pages has a Fluent file in each language's folder, and a module here. */

import { signal } from "@preact/signals";
import { type Format, formatter, type Layer } from "./format";
import { downloaders, type Language } from "./language";

export type Sources = Record<Language, () => Promise<{ default: Layer[] }>>;

type Values<Name extends string> = [Name] extends [never]
  ? []
  : [values: { [Each in Name]: Each extends "count" ? number : string | number }];

/** Returns the area's `t(key, values)`. A component that calls it follows the chosen language. */
export function catalogue<Keys extends Record<string, string>>(sources: Sources) {
  const format = signal<Format>(() => "");
  downloaders.push(async (wanted) => {
    const found = formatter((await sources[wanted]?.())?.default ?? []);
    return () => {
      format.value = found;
    };
  });
  return <Key extends keyof Keys & string>(key: Key, ...[values]: Values<Keys[Key]>): string =>
    format.value(key, values);
}
