import { t } from "../../locales/shake";
import { Screen } from "../../phone/Screen";
import { linkTo } from "../../phone/site";
import { fitted } from "../../phone/textWidth";
import { nextOpener, type Verdict } from "../../rules/verdict";
import { Button } from "../../ui/Button";
import { Seed } from "../Seed";
import { startRound } from "./game";
import { Hands } from "./Hands";
import { nameOf } from "./names";
import type { Round } from "./round";
import { Tally } from "./Tally";
import { useCount } from "./useCount";
import { bidInWords, callOf, countExplained, finding, whoDrinks } from "./words";

type Props = { round: Round; verdict: Verdict };

export function Reveal({ round, verdict }: Props) {
  const { bid, bidder, caller, found, losers } = verdict;
  const { counted, done, skip } = useCount(found);
  const call = callOf(verdict);
  return (
    <Screen
      name="reveal"
      title={t("said", { name: nameOf(bidder), bid: bidInWords(bid) })}
      head={
        <>
          <p class="note">{t(call ? `${call}By` : "challengedBy", { name: nameOf(caller) })}</p>
          {countExplained(round, verdict).map((line) => (
            <p key={line} class="rule-line">
              {line}
            </p>
          ))}
        </>
      }
      stage={<Hands round={round} verdict={verdict} counted={counted} done={done} />}
    >
      <div class="outcome">
        {!done && (
          <p class="count" aria-hidden="true">
            <strong key={counted}>{counted}</strong> / {bid.count}
          </p>
        )}
        <div role="status">
          {done && (
            <>
              <p>{finding(verdict)}</p>
              <p class="drinks fitted" {...fitted(whoDrinks(verdict))} />
              <p class="note">
                {losers.length !== 1
                  ? t("opensNext", { name: nameOf(nextOpener(verdict)) })
                  : t("anyDrink")}
              </p>
            </>
          )}
        </div>
      </div>
      <div class="afterwards">
        {done ? <Afterwards round={round} /> : <Button onClick={skip}>{t("skipCount")}</Button>}
      </div>
    </Screen>
  );
}

function Afterwards({ round }: { round: Round }) {
  return (
    <>
      <div class="links">
        <a class="button quiet" {...linkTo("wheel", "#drink")}>
          {t("drinkWheel")}
        </a>
        <a class="button quiet" {...linkTo("wheel", "#punishment")}>
          {t("punishmentWheel")}
        </a>
        <Seed seed={round.key} note={t("seedOfRound", { label: `deal/${round.number}` })} />
      </div>
      <div class="pair">
        <Tally />
        <Button kind="primary" onClick={startRound}>
          {t("nextRound")}
        </Button>
      </div>
    </>
  );
}
