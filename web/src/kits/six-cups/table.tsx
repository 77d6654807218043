import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { CUPS } from "../../rules/fairness/penalties";
import { Loser } from "../../tavern/showdown/Loser";
import { useTable } from "../../tavern/visit/context";
import { sentences } from "../../ui/prose";
import { tone, vibrate } from "../../ui/sound";
import type { TableView } from "../../wire";
import type { Luck, PenaltyKit } from "../kit";
import { Cups, Goblet } from "./Cups";

const cupsOf = (view: TableView, seat: number) => view.cups?.[seat] ?? CUPS;

export const sixCups: PenaltyKit = {
  howTo: () => [<Goblet key="cup" />, t("how_six_cups")],
  Standing: ({ seat }) => <Cups left={cupsOf(useTable().view, seat)} />,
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
      <div class="wheel-box">
        <Goblet state={!landed ? "raised" : payment.lost ? "drugged" : "spent"} />
      </div>
      <Loser kit={sixCups} payment={payment} landed={landed}>
        <Cups left={landed ? before - 1 : before} />
      </Loser>
      <p class="stakes">{t("sipRisk", { count: before })}</p>
    </>
  );
}
