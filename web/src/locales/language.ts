import { batch, signal } from "@preact/signals";
import { load, save } from "../ui/storage";

export const LANGUAGES = {
  en: { name: "English", tag: "en" },
  zh: { name: "简体中文", tag: "zh-Hans" },
  es: { name: "Español", tag: "es" },
} as const;

export type Language = keyof typeof LANGUAGES;

/** The first of these language tags that the pages speak. */
export function firstSpoken(tags: readonly unknown[]): Language {
  const codes = tags.map((tag) => String(tag).toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export const language = signal(firstSpoken([load("language"), ...navigator.languages]));

/** One for each catalogue: it downloads a language, and returns the step that shows it. */
export const downloaders: ((language: Language) => Promise<() => void>)[] = [];

let latest = language.peek();

/** Downloads the strings of every catalogue imported so far, then shows them all at once. */
export async function loadStrings(wanted = latest): Promise<void> {
  latest = wanted;
  const steps = await Promise.all(downloaders.map((download) => download(wanted)));
  if (wanted !== latest) return;
  document.documentElement.lang = LANGUAGES[wanted].tag;
  batch(() => {
    for (const show of steps) show();
    language.value = wanted;
  });
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  await loadStrings(wanted).catch((error) => {
    latest = language.peek();
    throw error;
  });
  save("language", wanted);
}
