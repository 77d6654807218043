import { useState } from "preact/hooks";
import { diceInWords } from "../../locales/common";
import { isolated } from "../../locales/format";
import { language } from "../../locales/language";
import { t } from "../../locales/shake";
import { Screen } from "../../phone/Screen";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { Challenge } from "./Challenge";
import { play } from "./game";
import { nameOf } from "./names";
import { diceOnTable, lookAgain, type Round, standingClaim, toMove } from "./round";
import { Seats } from "./Seats";
import { EYE, Table } from "./Table";
import { Tracker } from "./Tracker";

export function Bidding({ round }: { round: Round }) {
  const [sheet, setSheet] = useState<"challenge" | "look" | null>(null);
  const close = () => setSheet(null);
  const claim = standingClaim(round);
  const title = t(claim ? "turnOf" : "opens", { name: nameOf(toMove(round)) });
  const said =
    claim &&
    t("says", { name: nameOf(claim.bidder), bid: diceInWords(claim.bid.count, claim.bid.face) });
  return (
    <Screen
      name="bidding"
      status={[
        t("round", { number: round.number }),
        t(round.wild ? "diceWild" : "diceStrict", { dice: diceOnTable(round) }),
      ]}
      title={title}
      head={
        <>
          <p class="muted" role="status">
            {said ?? t("bidAloud")}
            {claim && <span class="visually-hidden">. {title}</span>}
          </p>
          <SecondLooks round={round} />
        </>
      }
      stage={
        <Table round={round} active={toMove(round)}>
          <p class="standing" key={round.bids.length} aria-hidden="true">
            {claim?.bid.count ?? diceOnTable(round)} <span>{claim ? "×" : t("dice")}</span>
            {claim && <Die face={claim.bid.face} decorative />}
          </p>
        </Table>
      }
    >
      <Tracker round={round} />
      <div class="pair">
        <Button onClick={() => setSheet("look")}>{t("lookAgain")}</Button>
        <Button kind="danger" onClick={() => setSheet("challenge")}>
          {t("challenge")}
        </Button>
      </div>
      {sheet === "challenge" && <Challenge round={round} onClose={close} />}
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
    times > 1 ? [isolated(nameOf(seat)) + (times > 2 ? ` ×${times - 1}` : "")] : [],
  );
  if (!names.length) return null;
  const list = new Intl.ListFormat(language.value).format(names);
  return (
    <p class="second-looks">
      <Icon path={EYE} />
      {t("lookedAgain", { names: list })}
    </p>
  );
}
