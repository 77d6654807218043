import "./seen.css";
import type { ComponentChildren } from "preact";
import { Worth } from "../kits/dice/Worth";
import { bidInWords, kindInWords, twistOf } from "../kits/dice/words";
import { t } from "../locales/coach";
import { pieces } from "../locales/pieces";
import { t as replay } from "../locales/replay";
import { Card, SuitSign } from "../ui/Card";
import { Die } from "../ui/Die";
import type { Card as CardName, Choice, Position, SeenClaim } from "../wire";

type Props = {
  position: Position;
  nameOf(seat: number): string;
  /** Who sits in a seat, and how they stand. */
  who(seat: number): ComponentChildren;
  stakes?: ComponentChildren;
};

/** The table as the player to move saw it. The seats are in the order of play, and theirs is last. */
export function Seen({ position, nameOf, who, stakes }: Props) {
  const { seat: me, hand_sizes: sizes, claims, suit, wild } = position;
  const standing = claims.at(-1);
  const seats = sizes
    .map((_, after) => (me + 1 + after) % sizes.length)
    .filter((seat) => sizes[seat] || claims.some((claim) => claim.seat === seat));
  return (
    <div class="seen">
      <p class="seen-terms">
        <span>
          {suit && <SuitSign suit={suit} />}{" "}
          {suit
            ? replay("trueSuit", { suit: pieces(suit) })
            : replay(twistOf(position) ?? (wild ? "onesWild" : "onesNotWild"))}
        </span>
        {stakes}
        {!suit && (
          <span>{t("diceInPlay", { count: sizes.reduce((sum, size) => sum + size) })}</span>
        )}
      </p>
      <ol>
        {seats.map((seat) => (
          <li key={seat} aria-current={seat === me}>
            <div class="seen-who">
              {who(seat)}
              {seat !== me && (
                <small>{t(suit ? "holdsCards" : "holdsDice", { count: sizes[seat] ?? 0 })}</small>
              )}
            </div>
            <div class="seen-claims">
              {claims.map(
                (claim, place) =>
                  claim.seat === seat && (
                    <Claim key={place} claim={claim} stands={claim === standing} />
                  ),
              )}
            </div>
            {seat === me && <Hand position={position} />}
          </li>
        ))}
      </ol>
      <p class="seen-standing">
        {standing
          ? t(suit ? "facingPlay" : "facingBid", {
              name: nameOf(standing.seat),
              bid: bidInWords(standing),
              count: standing.count,
            })
          : t("opening")}
      </p>
    </div>
  );
}

function Claim({ claim, stands }: { claim: SeenClaim; stands: boolean }) {
  const { count, face, cards } = claim;
  const label = face ? bidInWords(claim) : cards.map((card) => pieces(card)).join(", ");
  return (
    <span
      class={stands ? "seen-claim stands" : "seen-claim"}
      role="img"
      aria-label={label || t("faceDown", { count })}
    >
      {face ? (
        <BidSign bid={claim} />
      ) : (
        Array.from({ length: count }, (_, place) => <Card key={place} card={cards[place]} />)
      )}
    </span>
  );
}

export function BidSign({ bid }: { bid: SeenClaim | Choice }) {
  const kind = kindInWords(bid);
  return (
    <>
      <b>{bid.count}</b>
      <Die face={bid.face ?? 1} decorative />
      {kind && <small>{kind}</small>}
    </>
  );
}

function Hand({ position: { hand, counted, suit, worth } }: { position: Position }) {
  return (
    <div class="seen-hand">
      {hand.map((piece, place) =>
        suit ? (
          <Card key={place} card={piece as CardName} state={counted[place] ? "true" : "false"} />
        ) : (
          <Die key={place} face={piece as number} state={counted[place] ? "counted" : "plain"} />
        ),
      )}
      <Worth worth={worth} counted={counted} />
    </div>
  );
}
