import { useState } from "preact/hooks";
import { common } from "../locales/common";
import { t } from "../locales/shake";
import { keptOffline } from "../phone/offline";
import { Toggle } from "../phone/Toggle";
import { Button } from "../ui/Button";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Sheet } from "../ui/Sheet";
import { muted } from "../ui/sound";
import { round, stopPlaying } from "./liars/game";
import { Tally } from "./liars/Tally";
import { RelatedGames } from "./RelatedGames";
import { askForMotion, sensor } from "./sensors/motion";
import { change, settings } from "./settings";

const WHY_NOT = { insecure: "needsHttps", denied: "motionDenied", silent: "noSensor" } as const;

export function Menu({ onClose }: { onClose: () => void }) {
  const { mode, motion } = settings.value;
  const state = sensor.value;
  const [asking, setAsking] = useState(false);
  const settled = round.value?.stage.at === "reveal";
  const stop = () => {
    onClose();
    stopPlaying();
  };
  if (asking) {
    return (
      <Sheet key="asking" title={t("dropRoundTitle")} onClose={onClose}>
        <p>{t("dropRoundText")}</p>
        <div class="pair">
          <Button onClick={onClose}>{t("keepPlaying")}</Button>
          <Button kind="danger" onClick={stop}>
            {t("dropRound")}
          </Button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      {mode === "liars" && round.value && (
        <div class="pair">
          <Tally />
          <Button onClick={settled ? stop : () => setAsking(true)}>
            {t(settled ? "changePlayers" : "endRound")}
          </Button>
        </div>
      )}
      <div class="setting">
        <span aria-hidden="true">{common("language")}</span>
        <LanguageSwitch />
      </div>
      <Toggle
        label={t("sound")}
        on={!muted.value}
        onChange={(on) => {
          muted.value = !on;
        }}
      />
      {state === "live" || state === "unasked" ? (
        <Toggle
          label={t("shakeToRoll")}
          on={motion}
          onChange={(on) => {
            change({ motion: on });
            askForMotion();
          }}
        />
      ) : (
        <p class="note">{t(WHY_NOT[state])}</p>
      )}
      <p class="note">{t(keptOffline.value ? "readyOffline" : "notOffline")}</p>
      <RelatedGames />
    </Sheet>
  );
}
