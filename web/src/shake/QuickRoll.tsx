import { useState } from "preact/hooks";
import { freshKey, Stream } from "../chance/stream";
import { t } from "../locales/shake";
import { Screen } from "../phone/Screen";
import { Switch } from "../phone/Switch";
import { Button } from "../ui/Button";
import { useWakeLock } from "../ui/useWakeLock";
import { Seed } from "./Seed";
import { askForMotion, canShake } from "./sensors/motion";
import { change, MOST_QUICK_DICE, settings } from "./settings";
import { Tray } from "./Tray";
import { useCup } from "./useCup";

const COUNTS = Object.fromEntries(
  Array.from({ length: MOST_QUICK_DICE }, (_, index) => [index + 1, String(index + 1)]),
);

export function QuickRoll() {
  const { quickDice } = settings.value;
  const [latest, setLatest] = useState<{ key: Uint8Array; dice: number[] } | null>(null);
  const cup = useCup(() => {
    const key = freshKey();
    setLatest({ key, dice: new Stream(key, "roll").dice(quickDice) });
  });
  // To the phone, being shaken is not being used.
  useWakeLock(canShake.value);
  const roll = cup.rattling ? null : latest;
  const total = roll?.dice.reduce((sum, face) => sum + face);
  const tap = () => {
    askForMotion();
    cup.tap();
  };
  return (
    <Screen
      name="quick"
      title={t("title")}
      head={
        <div class="total" role="status">
          {roll ? (
            <p>
              <span class="visually-hidden">{roll.dice.join(", ")}. </span>
              {t("total")} <strong>{total}</strong>
            </p>
          ) : (
            !cup.rattling && <p>{t(canShake.value ? "shakeOrTap" : "tapCup")}</p>
          )}
        </div>
      }
      stage={
        <>
          <Tray dice={roll?.dice} rattling={cup.rattling} onTap={tap} />
          {roll && (
            <Seed seed={roll.key} note={t("seedOfRoll")} command={`bluffhouse roll ${quickDice}`} />
          )}
        </>
      }
    >
      <Switch
        label={t("howManyDice")}
        showLabel
        options={COUNTS}
        value={String(quickDice)}
        onChange={(count) => {
          setLatest(null);
          change({ quickDice: Number(count) });
        }}
      />
      <Button kind="primary" onClick={tap}>
        {t("roll", { count: quickDice })}
      </Button>
    </Screen>
  );
}
