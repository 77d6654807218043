import "./table.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import type { OptionName } from "../../rules/games";
import { TWINS } from "../../rules/house";
import { sideOf } from "../../tavern/game/sides";
import type { Beat } from "../../tavern/showdown/beat";
import { useTable } from "../../tavern/visit/context";
import { Card, SuitSign } from "../../ui/Card";
import { noise } from "../../ui/sound";
import type { Card as CardName, LastRound, Suit } from "../../wire";
import type { RoundKit } from "../kit";
import { Controls } from "./Controls";

const suitOf = ({ suit }: { suit?: Suit | null }) => suit ?? "hearts";

/** Among these cards, one that a house rule adds. It goes by the rule's name. */
const specialIn = (cards: unknown[] | null) =>
  cards?.find((card): card is CardName & OptionName => Object.hasOwn(TWINS, String(card))) ?? false;

function verdictInWords(last: LastRound): string {
  const special = specialIn(last.cards);
  return special ? pieces(`${special}Turned`) : t(last.bluff ? "cardsBluff" : "cardsTrue");
}

export const cards: RoundKit = {
  Art: () => (
    <>
      <Card />
      <Card card="hearts" decorative />
    </>
  ),
  howTo: () => [
    [<Card key="back" />, t("cardsHow1")],
    [<Card key="lie" card="spades" state="false" decorative />, t("cardsHow2")],
  ],
  guide: (moment, view) => t(`guide_cards_${moment}`, { suit: pieces(suitOf(view)) }),
  rulesAtWork: {
    inHand: ({ hand }) => [specialIn(hand)],
    revealed: (last) => [specialIn(last.cards)],
  },

  claims: (view) => view.plays.map((play) => ({ ...play, suit: suitOf(view) })),
  ClaimSign: ({ said }) => <SuitSign suit={suitOf(said)} />,
  claimInWords: (said) => t(`${suitOf(said)}Count`, { count: said.count }),
  says: (name, claim) => t("says", { name, claim }),

  Centre: Pile,
  Stash: Fan,
  Controls: () => <Controls suit={suitOf(useTable().view)} />,
  handInWords: ({ hand }) => (hand as CardName[]).map((card) => pieces(card)),
  stashInWords: (view, seat) => t("cardCount", { count: view.hand_sizes[seat] ?? 0 }),
  termsInWords: (view) => t("trueSuitIs", { suit: pieces(suitOf(view)) }),
  openPrompt: (view) => t("playPrompt", { suit: pieces(suitOf(view)) }),
  answerPrompt: () => t("believeIt"),
  forcedPrompt: ({ name, you }) => t(`mustChallenge${you}`, { name }),
  forcedInWords: ({ name, you }, claim, strong) =>
    t(`challengeBy_${strong ? "lastCards" : "lastCardsPlain"}${you}`, { name, claim }),

  lastClaim: (last) => ({ seat: last.accused, count: last.cards?.length ?? 0, suit: suitOf(last) }),
  turnedUp: (last) => ({ [last.accused]: last.cards ?? [] }),
  toShow: (last) => last.cards?.length ?? 0,
  Evidence: TurnedCards,
  verdictInWords,
  findingInWords: verdictInWords,

  honouredClaim: ({ count }) => t("cardCount", { count: count ?? 0 }),
  honouredBluff: ({ caught, count, found }) =>
    t(caught ? "falseCardsCaught" : "falseCardsPassed", { count: (count ?? 0) - (found ?? 0) }),

  sounds: { deal: () => flicks(5), claim: ({ count }) => flicks(count), show: () => flicks(1) },
};

function flicks(count: number): void {
  for (let index = 0; index < count; index++) {
    noise({ hz: 3200, slideTo: 1200, seconds: 0.07, delay: index * 0.07, volume: 0.4 });
  }
}

function Pile() {
  const { view } = useTable();
  const [play, suit] = [view.last_play, suitOf(view)];
  return (
    <>
      <p class="caption">{t("trueSuit")}</p>
      <p class="true-suit">
        <SuitSign suit={suit} /> {pieces(suit)}
      </p>
      {play ? (
        <p key={view.plays.length} class={`pile from-${sideOf(view, play.seat)}`}>
          {Array.from({ length: play.count }, (_, place) => (
            <span key={place} style={{ "--place": place, "--turn": place - (play.count - 1) / 2 }}>
              <Card />
            </span>
          ))}
        </p>
      ) : (
        <p class="pile footnote">{t("jokersAreTrue")}</p>
      )}
    </>
  );
}

function Fan({ seat }: { seat: number }) {
  const count = useTable().view.hand_sizes[seat] ?? 0;
  return (
    <span class="fan" role="img" aria-label={t("cardCount", { count })}>
      {Array.from({ length: count }, (_, place) => (
        <span key={place} style={{ "--place": place }}>
          <Card />
        </span>
      ))}
      <b class="tag">{count}</b>
    </span>
  );
}

function TurnedCards({ last, beat }: { last: LastRound; beat?: Beat }) {
  const turned = (last.cards ?? []).map((card, place) => ({
    card,
    real: last.true_cards?.[place],
  }));
  // The lie comes last, or there would be no suspense in the rest.
  turned.sort((a, b) => Number(b.real) - Number(a.real));
  return (
    <div class="turned">
      {turned.map(({ card, real }, place) =>
        !beat || place < beat.shown ? (
          <span key={`up ${place}`} class="flipped">
            <Card card={card} state={real ? "true" : "false"} />
          </span>
        ) : (
          <span key={`down ${place}`}>
            <Card />
          </span>
        ),
      )}
    </div>
  );
}
