/** One card of the True Suit is the Devil. Challenge it, and all lose but its player. */

import type { CardTerms } from "../cardTerms";
import type { Twin } from "../rulebook";
import { allBut } from "../verdict";

const FEWEST_PLAYERS = 3;

const cards: CardTerms = {
  prepare: (deck, suit, playing) =>
    deck.map((card, place) =>
      playing >= FEWEST_PLAYERS && place === deck.indexOf(suit) ? "devil" : card,
    ),
  alone: ["devil"],
  blame: ({ cards, seat }, playing) => (cards[0] === "devil" ? allBut(seat, playing) : null),
};

export const devil = { amend: () => ({ cards }) } satisfies Twin;
