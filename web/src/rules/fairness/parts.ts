/** A game's parts, as far as its moves of chance depend on them. Tests hold them equal to Python's. */

import type { Card as CardName, Deal, PenaltyKind, Play, RoundKind, Suit } from "../../wire";
import { DICE_EACH, type DiceTerms, PLAIN } from "../diceTerms";
import type { OptionName, Options } from "../games";
import { LISTINGS } from "../games";
import { combos } from "../house/combos";

export type Hand = Deal["hands"][number];

/** What a house rule may amend. */
export type Parts = {
  round: RoundKind;
  penalty: PenaltyKind;
  lives: number;
  handSize: number;
  wild: boolean;
  total: DiceTerms["total"];
  /** Whether a round with hands of these sizes has no wild ones, given the earlier rounds. */
  isStrict(sizes: number[], earlier: Ended[]): boolean;
  /** The deck before the shuffle. */
  prepare(deck: CardName[], suit: Suit, playing: number): CardName[];
  /** Who loses when this play is challenged, if not whoever was wrong. */
  blame(play: Play, playing: number[]): number[] | null;
  /** By kind: who loses a call, given whether the bid was exact, and whether it wins a life. */
  calls: Record<
    string,
    { blame(seat: number, exact: boolean, playing: number[]): number[]; rewards?: true }
  >;
};

export type Ended = { sizes: number[]; losers: number[] };

const others = (playing: number[], seat: number) => playing.filter((each) => each !== seat);

/** Each is given its value, and is skipped while it is off by default. */
const HOUSE_RULES: Record<OptionName, (value: number | boolean) => Partial<Parts>> = {
  health: (lives) => ({ lives: Number(lives) }),
  dice: (count) => ({ lives: Number(count), handSize: Number(count) }),
  wild: (wild) => ({ wild: !!wild }),
  roulette: () => ({ penalty: "six_cups", lives: 1 }),
  rounds: () => ({}),
  // A bid says whether it is zhai.
  zhai: () => ({}),
  combos: () => ({ total: combos.amend(PLAIN).total }),
  devil: () => ({
    prepare: (deck, suit, playing) =>
      deck.map((card, place) => (playing >= 3 && place === deck.indexOf(suit) ? "devil" : card)),
    blame: ({ cards, seat }, playing) => (cards[0] === "devil" ? others(playing, seat) : null),
  }),
  spot_on: () => ({
    calls: {
      spot_on: { blame: (seat, exact, playing) => (exact ? others(playing, seat) : [seat]) },
    },
  }),
  calza: () => ({
    calls: { calza: { blame: (seat, exact) => (exact ? [] : [seat]), rewards: true } },
  }),
  palifico: (on) => ({
    isStrict(sizes, earlier) {
      const fellFirst = (seat: number) =>
        sizes[seat] === 1 && earlier.every((round) => round.sizes[seat] !== 1);
      return !!on && sizes.filter(Boolean).length >= 3 && !!earlier.at(-1)?.losers.some(fellFirst);
    },
  }),
};

/** Null for a game, a number of players or an option that this page does not know. */
export function partsOf(game: string, players: number, options: Options): Parts | null {
  const listed = LISTINGS.find(({ name }) => name === game);
  if (!listed?.players.includes(players)) return null;
  const known = ([name, value]: [string, number | boolean]) =>
    listed.options.some((option) => option.name === name && option.values.includes(value));
  if (!Object.entries(options).every(known)) return null;
  const parts: Parts = {
    round: listed.round_kind,
    penalty: listed.penalty,
    lives: 1,
    handSize: DICE_EACH,
    wild: true,
    total: PLAIN.total,
    isStrict: () => false,
    prepare: (deck) => deck,
    blame: () => null,
    calls: {},
  };
  for (const { name, default: usual } of listed.options) {
    const value = options[name] ?? usual ?? false;
    if (!value && !usual) continue;
    const amended = HOUSE_RULES[name](value);
    Object.assign(parts, amended, { calls: { ...parts.calls, ...amended.calls } });
  }
  return parts;
}
