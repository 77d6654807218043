import { pieces } from "../../locales/pieces";
import { t } from "../../locales/replay";
import { Card, SuitSign } from "../../ui/Card";
import type { Card as CardName, OpenHand, StoryRound } from "../../wire";
import type { RoundReplayKit } from "../kit";

function Pieces({ hand }: { hand: OpenHand }) {
  return (
    <span class="open-hand">
      {(hand.pieces as CardName[]).map((card, place) => (
        <Card key={place} card={card} state={hand.counted[place] ? "true" : "false"} />
      ))}
    </span>
  );
}

const trueSuit = ({ suit }: StoryRound) => (suit ? t("trueSuit", { suit: pieces(suit) }) : "");

export const cards: RoundReplayKit = {
  Terms: ({ round }) =>
    round.suit && (
      <span role="img" aria-label={trueSuit(round)}>
        <SuitSign suit={round.suit} /> {pieces(round.suit)}
      </span>
    ),
  Pieces,
  StandingClaim: ({ claim }) => claim.cards && <Pieces hand={claim.cards} />,
  dealt: (round) => [t("cardsDealt"), trueSuit(round)],
  claimed: (name, { count, found, bluff }) => [
    t("plays", { name, count }),
    bluff ? t("playBluff", { count: count - found }) : t("playTrue"),
  ],
  honouredBluff: ({ count, found }) =>
    t("bluffPlay", { count: count ?? 0, lies: (count ?? 0) - (found ?? 0) }),
  honouredCall: (_, name) => t("calledPlay", { name }),
};
