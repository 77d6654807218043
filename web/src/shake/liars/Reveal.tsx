import { diceInWords } from "../../locales/common";
import { t } from "../../locales/shake";
import { Screen } from "../../phone/Screen";
import { linkTo } from "../../phone/site";
import { fitted } from "../../phone/textWidth";
import { Button } from "../../ui/Button";
import { Die } from "../../ui/Die";
import { Seed } from "../Seed";
import { countsFor } from "./bids";
import { startRound } from "./game";
import { Name } from "./Name";
import { nameOf } from "./names";
import type { Round, Verdict } from "./round";
import { Tally } from "./Tally";
import { Token } from "./Token";
import { useCount } from "./useCount";

type Props = { round: Round; verdict: Verdict };

export function Reveal({ round, verdict }: Props) {
  const { bid, bidder, challenger, found, loser } = verdict;
  const { counted, done, skip } = useCount(found);
  let matches = 0;
  const stateOf = (die: number) => {
    if (!countsFor(die, bid.face, round.wild)) return counted || done ? "dimmed" : "plain";
    return ++matches <= counted ? "counted" : "plain";
  };
  return (
    <Screen
      name="reveal"
      title={t("said", { name: nameOf(bidder), bid: diceInWords(bid.count, bid.face) })}
      head={<p class="note">{t("challengedBy", { name: nameOf(challenger) })}</p>}
      stage={
        <ul class="hands felt" style={{ "--rows": round.hands.length }}>
          {round.hands.map((hand, seat) => (
            <li key={seat} class={done && seat === loser ? "loser" : ""}>
              <Token seat={seat} />
              <Name seat={seat} />
              {hand.map((die, index) => (
                <Die key={index} face={die} state={stateOf(die)} />
              ))}
            </li>
          ))}
        </ul>
      }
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
              <p class="drinks fitted" {...fitted(t("drinks", { name: nameOf(loser) }))} />
              <p class="note">{t("anyDrink")}</p>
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

function finding({ bid, found }: Verdict): string {
  const dice = diceInWords(found, bid.face);
  if (found >= bid.count) return t("bidStands", { dice });
  return found ? t("bluff", { dice }) : t("bluffNone");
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
