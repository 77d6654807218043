import "./sipping.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { CUPS } from "../../rules/fairness/penalties";
import { Burst } from "../../tavern/parts/Burst";
import { Loser } from "../../tavern/showdown/Loser";
import { useToll } from "../../tavern/showdown/toll";
import { useTable } from "../../tavern/visit/context";
import { sentences } from "../../ui/prose";
import { tone, vibrate } from "../../ui/sound";
import type { TableView } from "../../wire";
import type { Luck, PenaltyKit } from "../kit";
import { Cups, Goblet } from "./Cups";

const cupsOf = (view: TableView, seat: number) => view.cups?.[seat] ?? CUPS;

export const sixCups: PenaltyKit = {
  howTo: () => [<Goblet key="cup" />, t("how_six_cups")],
  Standing: ({ seat }) => (
    <Cups left={cupsOf(useTable().view, seat) + (useToll(seat).untold ? 1 : 0)} />
  ),
  standingInWords: (view, seat) => pieces("cupsLeft", { count: cupsOf(view, seat) }),
  owes: ({ name, you }) => t(`sips${you}`, { name }),
  paidInWords: ({ name, you }, _, out) =>
    sentences(t(out ? "draught" : "onlyWater"), t(`${out ? "isOut" : "isSafe"}${you}`, { name })),
  luck: {
    Drama: Sipping,
    title: () => t("option_roulette"),
    blasts: ({ lost }) => lost > 0,
    sound({ lost }, mine) {
      tone(
        lost
          ? { hz: 330, slideTo: 50, seconds: 1.2, volume: 0.6 }
          : { hz: 500, slideTo: 1000, seconds: 0.25 },
      );
      if (mine) vibrate(lost ? [300, 60, 160] : 40);
    },
  },
};

function Sipping({ payment, beat }: Luck) {
  const landed = beat.step === "landed";
  const before = cupsOf(useTable().view, payment.seat) + 1;
  return (
    <>
      <div class="luck" aria-hidden="true">
        <span class="tray">
          {Array.from({ length: CUPS }, (_, place) => (
            <Chalice
              key={place}
              state={place >= before ? "drained" : place === before - 1 ? "taken" : ""}
            />
          ))}
        </span>
        <Chalice state={`raised ${landed ? (payment.lost ? "draught" : "water") : "unknown"}`} />
        {landed && <Burst kind={payment.lost ? "fumes" : "splash"} />}
      </div>
      <Loser kit={sixCups} payment={payment} landed={landed} />
      <p class="stakes">{t("sipRisk", { count: before })}</p>
    </>
  );
}

/** A cup seen close to. Its medallion shows a question until the drink is known. */
function Chalice({ state }: { state: string }) {
  return (
    <svg class={`chalice ${state}`} viewBox="0 0 80 110" aria-hidden="true">
      <path d="M35 62h10v28q14 4 17 14-22 7-44 0 3-10 17-14z" fill="#b5852c" />
      <ellipse cx="40" cy="76" rx="10" ry="5" fill="var(--brass)" />
      <path d="M5 13h70q0 48-35 54Q5 61 5 13z" fill="var(--brass)" />
      <path d="M62 13h13q0 48-35 54 22-14 22-54z" fill="#b5852c" />
      <path
        d="M13 28q2 14 8 22"
        fill="none"
        stroke="#fff3c8"
        stroke-width="3"
        stroke-linecap="round"
      />
      <ellipse class="drink" cx="40" cy="13" rx="34" ry="9" stroke="#f6d98f" stroke-width="3" />
      <circle class="drink" cx="40" cy="42" r="14" stroke="#7a5410" stroke-width="2" />
      <path class="sign unknown" d="M35 38q0-5 5-5t5 4-5 7m0 6v.1" />
      <path class="sign water" d="M40 33q7 9 6 13a6 6 0 01-12 0q-1-4 6-13z" />
      <path class="sign draught" d="M34 36h12L34 48h12" />
    </svg>
  );
}
