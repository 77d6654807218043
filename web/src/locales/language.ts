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

/** A language that was asked for and could not be downloaded. */
export const lostLanguage = signal<Language | null>(null);

let latest = language.peek();

/** Downloads the strings of every catalogue imported so far, then shows them all at once. */
async function show(wanted: Language): Promise<void> {
  latest = wanted;
  const download = () => Promise.all(downloaders.map((each) => each(wanted)));
  const steps = await download().catch(download);
  if (wanted !== latest) return;
  document.documentElement.lang = LANGUAGES[wanted].tag;
  batch(() => {
    for (const step of steps) step();
    language.value = wanted;
    lostLanguage.value = null;
  });
}

/** Shows the page's strings, in English if its own language is lost. Fails if that is lost too. */
export async function loadStrings(): Promise<void> {
  const wanted = latest;
  await show(wanted).catch(async () => {
    await show("en");
    if (wanted !== "en") lostLanguage.value = wanted;
  });
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  try {
    await show(wanted);
    save("language", wanted);
  } catch {
    latest = language.peek();
    lostLanguage.value = wanted;
  }
}
