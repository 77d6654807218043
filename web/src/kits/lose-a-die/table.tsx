import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { useToll } from "../../tavern/showdown/toll";
import { useTable } from "../../tavern/visit/context";
import { Die } from "../../ui/Die";
import type { About, PenaltyKit } from "../kit";
import { DiceLeft } from "./DiceLeft";

const owes = ({ name, you }: About) => t(`losesADie${you}`, { name });

export const loseADie: PenaltyKit = {
  howTo: () => [<Die key="lost" face={5} state="dimmed" decorative />, t("how_lose_a_die")],
  Standing({ seat }) {
    const { view } = useTable();
    const { untold, told, reward } = useToll(seat);
    const left = (view.health?.[seat] ?? 0) + (untold?.lost ?? 0) - (reward === "untold" ? 1 : 0);
    const change = told ? "forfeited" : reward === "told" ? "regained" : undefined;
    return <DiceLeft left={left} full={view.full_health ?? 0} change={change} />;
  },
  standingInWords: (view, seat) => pieces("diceLeft", { count: view.health?.[seat] ?? 0 }),
  owes,
  paidInWords: (loser, _, out) => (out ? t(`isOut${loser.you}`, loser) : owes(loser)),
};
