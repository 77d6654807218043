import { t } from "../../locales/tavern";
import type { Character, PersonView, TableView } from "../../wire";

const LONGEST_IN_A_SENTENCE = 12;

export function personOf(view: TableView, id: number | null | undefined): PersonView | undefined {
  return view.people.find((person) => person.id === id);
}

export function personAt(view: TableView, seat: number): PersonView | undefined {
  return personOf(view, view.seats[seat]);
}

export function characterAt(view: TableView, seat: number): Character {
  return personAt(view, seat)?.character ?? "raccoon";
}

export function fullNameAt(view: TableView, seat: number): string {
  return view.names[seat] ?? t("player", { number: seat + 1 });
}

/** Cut to fit in a sentence, but keeping the number that tells two like names apart. */
export function shortened(name: string): string {
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    : [...name];
  if (letters.length <= LONGEST_IN_A_SENTENCE) return name;
  const start = letters.slice(0, LONGEST_IN_A_SENTENCE - 2).join("");
  return `${start.trimEnd()}…${name.match(/ (\d{1,2})$/)?.[1] ?? ""}`;
}

export function nameAt(view: TableView, seat: number): string {
  return shortened(fullNameAt(view, seat));
}

export function fullHealth(view: TableView): number {
  return Number(view.options.health);
}

export function isPlaying(view: TableView): boolean {
  return view.phase !== "lobby" && view.phase !== "over";
}

export function botName(kind: string): string {
  const known = (["random", "novice", "regular", "shark"] as const).find((each) => each === kind);
  return known ? t(`bot_${known}`) : kind;
}

/** What sets a person apart, in a word or two. */
export function roleOf(view: TableView, person: PersonView): string {
  if (person.bot) return t("botOfKind", { kind: botName(person.bot) });
  const roles = [
    person.id === view.me && t("you"),
    person.host && t("host"),
    person.stand_in && isPlaying(view) ? t("botPlaying") : person.away && t("away"),
  ];
  return roles.filter(Boolean).join(" · ");
}
