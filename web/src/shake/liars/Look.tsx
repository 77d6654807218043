/** The three steps of a secret look. Only the last has any dice in it. */

import { t } from "../../locales/shake";
import { Screen } from "../../phone/Screen";
import { Button } from "../../ui/Button";
import { Cup } from "../Cup";
import { askForMotion, canShake } from "../sensors/motion";
import { Tray } from "../Tray";
import { useCup } from "../useCup";
import { play } from "./game";
import { nameOf } from "./names";
import { confirm, nextToLook, pass, type Round, show } from "./round";
import { Table } from "./Table";
import { countingAdvice, onesRule } from "./words";

type Props = { round: Round; seat: number };

const status = ({ round, seat }: Props) => [
  t("round", { number: round.number }),
  t("playerOf", { number: seat + 1, players: round.hands.length }),
];

export function Confirm(props: Props) {
  const { round, seat } = props;
  const again = Boolean(round.looks[seat]);
  const press = () => {
    askForMotion();
    play(confirm);
  };
  return (
    <Screen
      name="confirm"
      status={status(props)}
      title={t("passTo", { name: nameOf(seat) })}
      head={
        <p class="muted">{t(again ? "secondLookIsShown" : seat ? "keepItHidden" : "newDice")}</p>
      }
      stage={
        <Table round={round} active={seat}>
          <Cup />
        </Table>
      }
    >
      {again && <Button onClick={() => play(pass)}>{t("noNeed")}</Button>}
      <Button kind="primary" onClick={press}>
        {t("nobodyLooking")}
      </Button>
    </Screen>
  );
}

export function Shake(props: Props) {
  const { round, seat } = props;
  const again = Boolean(round.looks[seat]);
  const cup = useCup(() => play(show));
  return (
    <Screen
      name="shake"
      status={status(props)}
      title={t(again ? "sameDice" : "yourCup", { name: nameOf(seat) })}
      head={<p class="muted">{t(canShake.value ? "shakeOrTap" : "tapCup")}</p>}
      stage={<Tray rattling={cup.rattling} onTap={cup.tap} />}
    >
      <Button kind="primary" onClick={cup.tap}>
        {t(again ? "liftCup" : "shakeCup")}
      </Button>
    </Screen>
  );
}

export function Memorise(props: Props) {
  const { round, seat } = props;
  const [next, advice] = [nextToLook(round), countingAdvice(round)];
  return (
    <Screen
      name="memorise"
      status={status(props)}
      title={t("yourDice", { name: nameOf(seat) })}
      head={
        <>
          <p class="muted">{t(`remember${onesRule(round)}`)}</p>
          {advice && <p class="rule-line">{advice}</p>}
        </>
      }
      stage={<Tray dice={round.hands[seat]} />}
    >
      <Button kind="primary" onClick={() => play(pass)}>
        {next === undefined ? t("hideAndBid") : t("hideAndPass", { name: nameOf(next) })}
      </Button>
    </Screen>
  );
}
