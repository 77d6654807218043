import "./table.css";
import { diceInWords } from "../../locales/common";
import { t } from "../../locales/tavern";
import { onesAreWild } from "../../rules/diceTerms";
import { ClaimChip } from "../../tavern/game/ClaimChip";
import { useTable } from "../../tavern/visit/context";
import { Die } from "../../ui/Die";
import { sentences } from "../../ui/prose";
import { rattle, tone } from "../../ui/sound";
import type { LastRound, TableView } from "../../wire";
import type { RoundKit, Said } from "../kit";
import { AllDice } from "./AllDice";
import { diceInPlay, termsAt } from "./bids";
import { Controls } from "./Controls";
import { Cup } from "./Cup";
import { MyDice } from "./MyDice";
import { rulesAtWork } from "./rulesAtWork";
import { bidInWords, kindInWords, twistOf } from "./words";

const onesCount = (view: TableView) => onesAreWild(termsAt(view), view.bid);
const lastClaim = (last: LastRound): Said => ({ seat: last.accused, count: 0, ...last.bid });

export const dice: RoundKit = {
  Art: () => (
    <>
      <Cup />
      <Die face={4} decorative />
    </>
  ),
  howTo: (view) => [
    [
      <Cup key="cup" />,
      sentences(t("sifterHow1"), t(onesCount(view) ? "onesCount" : "onesDoNotCount")),
    ],
    [<Die key="one" face={1} decorative />, t("sifterHow2")],
  ],
  guide: (moment) => t(`guide_sifter_${moment}`),
  rulesAtWork,

  claims: (view) => view.bids,
  ClaimSign: ({ said }) => (
    <>
      <Die face={said.face ?? 1} decorative />
      {kindInWords(said) && <small>{kindInWords(said)}</small>}
    </>
  ),
  claimInWords: bidInWords,
  says: (name, claim) => t("bids", { name, claim }),

  Centre: Bidding,
  Stash: Cup,
  OwnHand: MyDice,
  Controls,
  handInWords: ({ hand }) => hand.map(String),
  termsInWords(view) {
    const twist = twistOf(view);
    return twist ? t(`${twist}Round`) : "";
  },
  centreInWords: (view) => t("diceAreInPlay", { count: diceInPlay(view) }),
  openPrompt: () => t("openPrompt"),
  answerPrompt: () => t("raiseOrChallenge"),
  forcedPrompt: ({ name, you }) => t(`autoChallenge${you}`, { name }),
  forcedInWords: ({ name, you }, claim) => t(`challengeBy_topBid${you}`, { name, claim }),

  lastClaim,
  turnedUp: (last) => ({ ...last.hands }),
  toShow: (last) => last.found,
  Evidence: AllDice,
  Progress: ({ last, beat }) => (
    <b key={beat.shown}>
      {beat.shown} <small>/ {last.bid?.count}</small>
    </b>
  ),
  verdictInWords(last) {
    if (!last.found) return t("diceNone");
    return t(last.bluff ? "diceBluff" : "diceTrue", {
      found: diceInWords(last.found, last.bid?.face ?? 1),
    });
  },
  findingInWords: ({ found, bid }) =>
    t(found === bid?.count ? "thereWereExactly" : "thereWere", { count: found }),

  honouredClaim: bidInWords,
  honouredBluff: (honour) =>
    t("bidWithOnly", { claim: bidInWords(honour), found: honour.found ?? 0 }),

  sounds: {
    deal: () => rattle(0.6),
    claim: () => tone({ hz: 240, slideTo: 150, seconds: 0.12, volume: 0.35 }),
    show: (shown) => tone({ hz: 330 * 2 ** (shown / 12), seconds: 0.16 }),
  },
};

function Bidding() {
  const { view } = useTable();
  const [standing, twist] = [view.bids.at(-1), twistOf(view)];
  return (
    <>
      <p class="caption">
        {twist ? t(`option_${twist}`) : t(standing ? "standingBid" : "noBidYet")}
      </p>
      <p key={view.bids.length} class="standing-bid">
        {standing ? <ClaimChip kit={dice} said={standing} /> : <span aria-hidden="true">?</span>}
      </p>
      <p class="footnote">
        {t("diceInPlay", { count: diceInPlay(view) })}
        <br />
        {t(onesCount(view) ? "onesAreWild" : "onesAreNotWild")}
      </p>
    </>
  );
}
