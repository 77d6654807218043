import { useState } from "preact/hooks";
import { freshKey, Stream } from "../chance/stream";
import { t } from "../locales/wheel";
import { Screen } from "../phone/Screen";
import { fitted, shortened } from "../phone/textWidth";
import { Button } from "../ui/Button";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { prefersReducedMotion } from "../ui/motion";
import { listed } from "../ui/prose";
import { tick, tone, vibrate } from "../ui/sound";
import { type Spin, Wheel } from "../ui/Wheel";
import { bank, NAME_EMS, partsOf, textOf, type WheelName } from "./dares";
import { Editor } from "./Editor";

const SPIN_MS = 4200;
const STILL_SPIN_MS = 500;
const FILLS = {
  drink: ["#1b6f68", "#47243c", "#2f5388"],
  punishment: ["#b02f27", "#47243c", "#7d4a17"],
};

export function DareWheel({ wheel }: { wheel: WheelName }) {
  const [spin, setSpin] = useState<Spin | null>(null);
  const [spinning, setSpinning] = useState(false);
  const [editing, setEditing] = useState(false);
  const dares = bank.value[wheel].map((dare) => partsOf(textOf(dare)));
  const landed = spin && !spinning ? dares[spin.to] : undefined;

  const start = () => {
    if (spinning) return;
    const to = new Stream(freshKey(), "spin/1").below(dares.length);
    setSpin({ to, ms: prefersReducedMotion() ? STILL_SPIN_MS : SPIN_MS, id: performance.now() });
    setSpinning(true);
  };
  const stop = () => {
    setSpinning(false);
    for (const [index, hz] of [523, 659, 784].entries())
      tone({ hz, seconds: 0.4, delay: index / 11 });
    vibrate(80);
  };
  const edit = () => {
    setSpin(null);
    setSpinning(false);
    setEditing(true);
  };

  const slices = dares.map(({ name }, index) => ({
    // With an odd number of slices the last takes a third colour, so no neighbours match.
    fill: FILLS[wheel][index === dares.length - 1 && index % 2 === 0 ? 2 : index % 2] as string,
    content: (
      <text class="slice-name" transform="translate(0 7) rotate(-90)">
        {shortened(name, NAME_EMS)}
      </text>
    ),
  }));
  return (
    <Screen
      name="wheel"
      title={t(`${wheel}Wheel`)}
      stage={
        // biome-ignore lint/a11y: for fingers only; the Spin button does the same
        <div class="spinner" onClick={start}>
          <Wheel
            slices={slices}
            label={listed(dares.map(({ name }) => name))}
            spin={spin}
            onTick={tick}
            onStop={stop}
          />
        </div>
      }
    >
      <div class="dare" role="status">
        {landed ? (
          <>
            <strong class="fitted" {...fitted(landed.name)} /> <p>{landed.detail}</p>
          </>
        ) : (
          <p class="muted">{t(spinning ? "spinning" : `${wheel}Promise`)}</p>
        )}
      </div>
      <div class="pair">
        <Button kind="quiet" onClick={edit}>
          {t("edit")}
        </Button>
        <LanguageSwitch />
      </div>
      <Button kind="primary" aria-disabled={spinning} onClick={start}>
        {t(landed ? "spinAgain" : "spin")}
      </Button>
      {editing && <Editor wheel={wheel} onClose={() => setEditing(false)} />}
    </Screen>
  );
}
