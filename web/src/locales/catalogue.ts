/**
 * Typed strings. Each area of the pages has a folder here with `en.ts`, `zh.ts`, `es.ts` and an
 * `index.ts` that calls `catalogue`. A string may hold `{placeholders}`; one that varies with a
 * number is an object of plural forms, chosen by the value `count`.
 */

import { signal } from "@preact/signals";
import { downloaders, type Language, language } from "./language";

export type Message = string | ({ [Form in Intl.LDMLPluralRule]?: string } & { other: string });
export type Messages = Record<string, Message>;
export type Translation<English> = Record<keyof English, Message>;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type Names<M> = M extends string ? Placeholders<M> : "count" | Placeholders<M[keyof M]>;
type Values<M> = [Names<M>] extends [never] ? [] : [Record<Names<M>, string | number>];

type Sources<English> = Record<Language, () => Promise<{ default: Translation<English> }>> & {
  en: () => Promise<{ default: English }>;
};

/** Returns the area's `t(key, values)`. A component that calls it follows the chosen language. */
export function catalogue<English extends Messages>(sources: Sources<English>) {
  const messages = signal<Translation<English> | undefined>(undefined);
  downloaders.push(async (wanted) => {
    const { default: found } = await sources[wanted]();
    return () => {
      messages.value = found;
    };
  });
  return <Key extends keyof English>(key: Key, ...[values]: Values<English[Key]>): string =>
    format(messages.value?.[key] ?? "", language.value, values);
}

export function format(
  message: Message,
  tongue: Language,
  values: Record<string, string | number> = {},
): string {
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(tongue).select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => isolated(String(values[name])));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolated, a name that runs from right to left leaves the sentence round it in order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
