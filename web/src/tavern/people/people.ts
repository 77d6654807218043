import type { About } from "../../kits/kit";
import { t } from "../../locales/tavern";
import { shortened } from "../../ui/likeNames";
import { type Character, type Maker, type PersonView, RIVALS, type TableView } from "../../wire";

const FEW_CUPS = 3;
export const YARDSTICKS = ["random", "novice", "regular", "shark"] as const;

/** Somebody in a game's story, who may have left the table since. */
export type Player = {
  name: string;
  character: Character;
  /** It is whoever holds this device. */
  mine: boolean;
  /** For a move: who made it in their stead. */
  by: Maker | null;
};

export function personOf(view: TableView, id: number | null | undefined): PersonView | undefined {
  return view.people.find((person) => person.id === id);
}

export function personAt(view: TableView, seat: number): PersonView | undefined {
  return personOf(view, view.seats[seat]);
}

/** The queue, but for those whom a rematch would skip. */
export function inLine(view: TableView): PersonView[] {
  return view.queue.flatMap((id) => personOf(view, id) ?? []).filter((it) => it.keeps_place);
}

/** Who sat down to the game in that seat. */
function starterAt(view: TableView, seat: number): Player {
  const { person, name, character } = view.line_up[seat] ?? {};
  return {
    name: name ?? t("player", { number: seat + 1 }),
    character: character ?? "raccoon",
    mine: person === view.me,
    by: null,
  };
}

/** Who plays the seat now; once the game is over, whoever began it there. */
export function playerAt(view: TableView, seat: number): Player {
  const person = isPlaying(view) && personAt(view, seat);
  if (!person) return starterAt(view, seat);
  return { name: person.name, character: person.character, mine: person.id === view.me, by: null };
}

/** Whose move it was. A guest who was removed keeps her moves, and her replacement has its own. */
export function moverAt(view: TableView, seat: number, by: Maker | null): Player {
  const replaced = isPlaying(view) && view.line_up[seat]?.person !== view.seats[seat];
  if (!replaced || by === "rules") return { ...playerAt(view, seat), by };
  return by === "bot" ? playerAt(view, seat) : { ...starterAt(view, seat), by };
}

/** The names that a screen may show together, and so must tell apart. */
export function everyName({ people, line_up, scores }: TableView): string[] {
  return [...new Set([...people, ...line_up, ...scores].map(({ name }) => name))];
}

/** Cut to fit in a sentence. */
export function shortName(view: TableView, { name }: { name: string }): string {
  return shortened(name, everyName(view));
}

export function nameAt(view: TableView, seat: number): string {
  return shortName(view, playerAt(view, seat));
}

/** Ends the key of a sentence, which has another form when it is about its reader. */
export function you({ mine }: Player): "You" | "" {
  return mine ? "You" : "";
}

export function about(view: TableView, player: Player): About {
  return { name: shortName(view, player), you: you(player) };
}

export function isOut(view: TableView, seat: number): boolean {
  return view.health?.[seat] === 0;
}

/** Worn down to where the next loss may well be the last. */
export function inPeril({ cups, health, full_health }: TableView, seat: number): boolean {
  if (health?.[seat] !== 1) return false;
  return cups ? (cups[seat] ?? 0) <= FEW_CUPS : full_health !== 1;
}

export function isPlaying(view: TableView): boolean {
  return view.phase !== "lobby" && view.phase !== "over";
}

export function botName(kind: string): string {
  const known = ([...YARDSTICKS, ...RIVALS] as const).find((each) => each === kind);
  return known ? t(`bot_${known}`) : kind;
}

/** What sets a person apart, in a word or two. */
export function roleOf(view: TableView, person: PersonView): string {
  if (person.bot) return t("botOfKind", { kind: botName(person.bot) });
  const standIn = person.stand_in && (isPlaying(view) || !person.away);
  const roles = [
    person.id === view.me && t("you"),
    person.host && t("host"),
    person.hand_overs > 0 && t("handedOver"),
    standIn ? t("botPlaying") : person.away && t("away"),
  ];
  return roles.filter(Boolean).join(" · ");
}
