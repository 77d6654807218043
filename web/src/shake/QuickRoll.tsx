import { t } from "../locales/shake";
import { Screen } from "../phone/Screen";
import { Switch } from "../phone/Switch";
import { Toggle } from "../phone/Toggle";
import { Button } from "../ui/Button";
import { listed } from "../ui/prose";
import { useWakeLock } from "../ui/useWakeLock";
import { moveCup, roll, rollAfresh } from "./roll";
import { Seed } from "./Seed";
import { askForMotion, canShake } from "./sensors/motion";
import { change, MOST_QUICK_DICE, settings } from "./settings";
import { Tray } from "./Tray";
import { useCup } from "./useCup";

const COUNTS = Object.fromEntries(
  Array.from({ length: MOST_QUICK_DICE }, (_, index) => [index + 1, String(index + 1)]),
);

export function QuickRoll() {
  const { quickDice, covered } = settings.value;
  const secret = roll.value !== null && roll.value.cup !== "lifted";
  // A bet may ride on dice that are still covered, so no shake rolls them again.
  const cup = useCup(rollAfresh, !secret);
  // To the phone, being shaken is not being used.
  useWakeLock(canShake.value || secret);
  const shown = cup.rattling || roll.value?.cup === "down" ? null : roll.value;
  const peeking = shown?.cup === "tilted";
  const peek = () => moveCup(peeking ? "down" : "tilted");
  const tap = () => {
    askForMotion();
    cup.tap();
  };
  const hint = secret ? "underTheCup" : canShake.value ? "shakeOrTap" : "tapCup";
  return (
    <Screen
      name="quick"
      title={t("title")}
      head={
        <div class="total" role="status">
          {shown ? <Total dice={shown.dice} /> : !cup.rattling && <p>{t(hint)}</p>}
        </div>
      }
      stage={
        <>
          <Tray
            dice={shown?.dice}
            rattling={cup.rattling}
            tilted={peeking}
            onTap={secret ? peek : tap}
          />
          {shown && !secret && (
            <Seed
              seed={shown.key}
              note={t("seedOfRoll")}
              command={`bluffhouse roll ${shown.dice.length}`}
            />
          )}
        </>
      }
    >
      <Switch
        label={t("howManyDice")}
        showLabel
        options={COUNTS}
        value={String(quickDice)}
        closed={secret ? Object.keys(COUNTS) : []}
        onChange={(count) => {
          roll.value = null;
          change({ quickDice: Number(count) });
        }}
      />
      <Toggle
        label={t("keepCovered")}
        on={covered}
        closed={secret}
        onChange={(on) => change({ covered: on })}
      />
      <div class="pair">
        {secret && <Button onClick={() => moveCup("lifted")}>{t("liftCup")}</Button>}
        <Button key="main" kind="primary" onClick={secret ? peek : tap}>
          {secret ? t(peeking ? "cover" : "peek") : t("roll", { count: quickDice })}
        </Button>
      </div>
    </Screen>
  );
}

function Total({ dice }: { dice: number[] }) {
  const total = dice.reduce((sum, face) => sum + face);
  return (
    <>
      <p class="visually-hidden">{t("rolled", { faces: listed(dice.map(String)), total })}</p>
      <p aria-hidden="true">
        {t("total")} <strong>{total}</strong>
      </p>
    </>
  );
}
