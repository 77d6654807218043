import "./wheel.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { Burst } from "../../tavern/parts/Burst";
import { LUCK_LANDS } from "../../tavern/showdown/beat";
import { Loser } from "../../tavern/showdown/Loser";
import { useToll } from "../../tavern/showdown/toll";
import { useTable } from "../../tavern/visit/context";
import { Health } from "../../ui/Health";
import { sentences } from "../../ui/prose";
import { noise, tick, tone, vibrate } from "../../ui/sound";
import type { TableView } from "../../wire";
import type { Luck, PenaltyKit } from "../kit";
import { landing, SIDES, SideIcon, SliceCount, SurvivalWheel } from "./SurvivalWheel";
import { choosing } from "./Vote";

const healthOf = (view: TableView, seat: number) => ({
  health: view.health?.[seat] ?? 0,
  full: view.full_health ?? 0,
});

export const wheel: PenaltyKit = {
  howTo: () => [<SideIcon key="bomb" side="bomb" />, t("how_wheel")],
  Standing({ seat }) {
    const { health, full } = healthOf(useTable().view, seat);
    const { untold, told } = useToll(seat);
    return <Health health={health + (untold?.lost ?? 0)} full={full} snuffing={told?.lost} />;
  },
  standingInWords: (view, seat) => pieces("health", healthOf(view, seat)),
  Corner() {
    const slices = useTable().view.wheel;
    return slices && <SliceCount class="corner wheel-count" slices={slices} />;
  },
  stakesInWords: (view) => (view.wheel ? t("wheelHas", { ...view.wheel }) : ""),
  choosing,

  owes: ({ name, you }) => t(`spins${you}`, { name }),
  paidInWords({ name, you }, payment, out) {
    const cost = out ? "isOut" : payment.lost ? "loses" : "isSafe";
    return sentences(
      t(`${landing(payment)}Landed`),
      t(`${cost}${you}`, { name, count: payment.lost }),
    );
  },
  guide: (last) => t(last.strong ? "guide_strongSpin" : "guide_spin"),

  luck: {
    Drama: Spinning,
    title: () => t("theWheel"),
    blasts: (payment) => landing(payment) === "bomb",
    sound: (payment, mine) => SOUNDS[landing(payment)](mine),
  },
};

const SOUNDS = {
  balloon(mine: boolean) {
    noise({ hz: 1500, seconds: 0.09, volume: 0.9, filter: "highpass" });
    tone({ hz: 500, slideTo: 1400, seconds: 0.25, delay: 0.05 });
    if (mine) vibrate(40);
  },
  bomb(mine: boolean) {
    noise({ hz: 1400, slideTo: 50, seconds: 1.3, volume: 1, filter: "lowpass" });
    tone({ hz: 90, slideTo: 28, seconds: 0.9, volume: 0.8 });
    vibrate(mine ? [300, 60, 160] : 80);
  },
};

function Spinning({ last: { wheel: slices, round, stakes }, payment, beat }: Luck) {
  const { view } = useTable();
  if (!slices) return null;
  const [lands, landed] = [landing(payment), beat.step === "landed"];
  const ms = (view.showdown?.ms_total ?? 0) * LUCK_LANDS;
  return (
    <>
      <div class="luck">
        <SurvivalWheel
          slices={slices}
          spin={view.paused && !landed ? null : { lands, round, ms, elapsed: beat.elapsed }}
          onTick={tick}
        />
        {landed && (
          <span class={`landing ${lands}`}>
            <SideIcon side={lands} />
            <Burst kind={lands} />
          </span>
        )}
      </div>
      <Loser kit={wheel} payment={payment} landed={landed} />
      <p class="stakes">
        {SIDES.map((side) => (
          <span key={side}>
            <SideIcon side={side} />
            {stakes[side]
              ? t("costs", { side: pieces(side), count: stakes[side] })
              : t("costsNothing", { side: pieces(side) })}
          </span>
        ))}
      </p>
    </>
  );
}
