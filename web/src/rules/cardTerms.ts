import type { Card, Play, Suit } from "../wire";

/** What a house rule may amend about a round of cards. */
export type CardTerms = {
  /** The deck before the shuffle. */
  prepare(deck: Card[], suit: Suit, playing: number): Card[];
  /** Cards that are played with no other. */
  alone: Card[];
  /** Who loses when this play is challenged, if not whoever was wrong. */
  blame(play: Play, playing: number[]): number[] | null;
};

export const PLAIN_CARDS: CardTerms = { prepare: (deck) => deck, alone: [], blame: () => null };
