/** The generated list of games and house rules, and what follows from it. */

import type { PenaltyKind, RoundKind, TavernGame } from "../wire";
import { GAMES } from "../wire";

type Generated = (typeof GAMES)[number]["options"][number];
export type OptionName = Generated["name"];
export type NumberOption = Exclude<Generated, { default: boolean }>["name"];
export type OptionValue = number | boolean | null;
export type Options = Partial<Record<OptionName, number | boolean>>;

export type ListedOption = {
  name: OptionName;
  default: OptionValue;
  values: readonly (number | boolean)[];
  /** While it is on, these others must have these values, and those must not be given. */
  needs: Options;
  excludes: readonly OptionName[];
};

export type Listing = {
  name: TavernGame;
  players: readonly number[];
  round_kind: RoundKind;
  penalty: PenaltyKind;
  options: readonly ListedOption[];
};

export const LISTINGS: readonly Listing[] = GAMES;

export function listing(game: TavernGame): Listing {
  return LISTINGS.find(({ name }) => name === game) as Listing;
}

/** Whether this page knows the game, with so many players and with these options. */
export function isListed(game: string, players: number, chosen: Options): game is TavernGame {
  const listed = LISTINGS.find(({ name }) => name === game);
  const known = ([name, value]: [string, number | boolean]) =>
    listed?.options.some((option) => option.name === name && option.values.includes(value));
  return !!listed?.players.includes(players) && Object.entries(chosen).every(known);
}

/** Those of the options that this game has too. */
export function keptFor(game: TavernGame, chosen: Options): Options {
  const kept = listing(game).options.filter(({ name }) => chosen[name] !== undefined);
  return Object.fromEntries(kept.map(({ name }) => [name, chosen[name]]));
}

export function isExcluded(game: TavernGame, chosen: Options, option: OptionName): boolean {
  return listing(game).options.some(
    ({ name, excludes }) => chosen[name] && excludes.includes(option),
  );
}

/** The options once one is changed. Any that would clash with it goes back to its default. */
export function withOption(
  game: TavernGame,
  chosen: Options,
  name: OptionName,
  value: OptionValue,
): Options {
  const { options } = listing(game);
  const wanted: Options = { ...chosen, [name]: value ?? undefined };
  const bars = (rule: ListedOption, other: OptionName) =>
    wanted[rule.name] &&
    (rule.excludes.includes(other) || (rule.needs[other] ?? wanted[other]) !== wanted[other]);
  for (const changed of options.filter((option) => option.name === name)) {
    for (const other of options) {
      if (bars(changed, other.name) || bars(other, name)) wanted[other.name] = undefined;
    }
  }
  return keptFor(game, wanted);
}
