import languages from "strings:languages";
import { batch, signal } from "@preact/signals";
import { load, save } from "../ui/storage";
import { firstSpoken } from "./matching";

/** The name of a language's folder, which is a tag that Intl understands. */
export type Language = string;

export const LANGUAGES = new Map(Object.entries(languages));

export const language = signal(
  firstSpoken([load("language"), ...navigator.languages], [...LANGUAGES.keys()]),
);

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
  document.documentElement.lang = LANGUAGES.get(wanted)?.tag ?? wanted;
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
