import { useState } from "preact/hooks";
import { isolated } from "../../locales/format";
import { t } from "../../locales/shake";
import { Screen } from "../../phone/Screen";
import { type CallRule, CHALLENGE } from "../../rules/diceTerms";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { listed } from "../../ui/prose";
import { Sheet } from "../../ui/Sheet";
import { settings } from "../settings";
import { Ending } from "./Ending";
import { play } from "./game";
import { nameOf } from "./names";
import { diceOnTable, lookAgain, type Round, standingClaim, toMove } from "./round";
import { Seats } from "./Seats";
import { EYE, Table } from "./Table";
import { Tracker } from "./Tracker";
import { biddingAdvice, bidInWords, endingInWords, kindInWords, onesRule } from "./words";

export function Bidding({ round }: { round: Round }) {
  const [sheet, setSheet] = useState<CallRule | "look" | null>(null);
  const close = () => setSheet(null);
  const claim = standingClaim(round);
  const mover = nameOf(toMove(round));
  const said = claim && { name: nameOf(claim.bidder), bid: bidInWords(claim.bid) };
  const kind = claim && kindInWords(claim.bid);
  const advice = biddingAdvice(round);
  return (
    <Screen
      name="bidding"
      status={[
        t("round", { number: round.number }),
        t(`dice${onesRule(round)}`, { dice: diceOnTable(round) }),
      ]}
      title={t(claim ? "turnOf" : "opens", { name: mover })}
      head={
        <>
          <p class="muted" aria-hidden={Boolean(said)}>
            {said ? t("says", said) : t(settings.value.tracker ? "countThenFace" : "bidAloud")}
          </p>
          <p class="visually-hidden" role="status">
            {said && t("saysThenTurn", { ...said, mover })}
          </p>
          {advice && <p class="rule-line">{advice}</p>}
          <SecondLooks round={round} />
        </>
      }
      stage={
        <Table round={round} active={toMove(round)}>
          <p class="standing" key={round.bids.length} aria-hidden="true">
            {claim?.bid.count ?? diceOnTable(round)}{" "}
            <span>{claim ? "×" : t("dice", { count: diceOnTable(round) })}</span>
            {claim && <Die face={claim.bid.face} decorative />}
            {kind && <span>{kind}</span>}
          </p>
        </Table>
      }
    >
      <Tracker round={round} />
      <div class="pair">
        <Button onClick={() => setSheet("look")}>{t("lookAgain")}</Button>
        {round.terms.calls.map((call) => (
          <Button key={call.kind} class="call" onClick={() => setSheet(call)}>
            {endingInWords(call)}
          </Button>
        ))}
        <Button kind="danger" onClick={() => setSheet(CHALLENGE)}>
          {endingInWords(CHALLENGE)}
        </Button>
      </div>
      {sheet && sheet !== "look" && <Ending round={round} call={sheet} onClose={close} />}
      {sheet === "look" && (
        <Sheet title={t("whoForgot")} onClose={close}>
          <Seats round={round} onChoose={(seat) => play((now) => lookAgain(now, seat))} />
          <p class="note">{t("secondLookIsShown")}</p>
        </Sheet>
      )}
    </Screen>
  );
}

function SecondLooks({ round }: { round: Round }) {
  const names = round.looks.flatMap((times, seat) =>
    times > 1
      ? [times > 2 ? t("lookedTimes", { name: nameOf(seat), count: times - 1 }) : nameOf(seat)]
      : [],
  );
  if (!names.length) return null;
  return (
    <p class="second-looks">
      <Icon path={EYE} />
      {t("lookedAgain", { names: listed(names.map(isolated)) })}
    </p>
  );
}
