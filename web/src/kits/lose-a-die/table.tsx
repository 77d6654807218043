import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { useTable } from "../../tavern/visit/context";
import { Die } from "../../ui/Die";
import type { About, PenaltyKit } from "../kit";
import { DiceLeft } from "./DiceLeft";

const owes = ({ name, you }: About) => t(`losesADie${you}`, { name });

export const loseADie: PenaltyKit = {
  howTo: () => [<Die key="lost" face={5} state="dimmed" decorative />, t("how_lose_a_die")],
  Standing({ seat }) {
    const { view } = useTable();
    return <DiceLeft left={view.health?.[seat] ?? 0} full={view.full_health ?? 0} />;
  },
  standingInWords: (view, seat) => pieces("diceLeft", { count: view.health?.[seat] ?? 0 }),
  owes,
  paidInWords: (loser, _, out) => (out ? t(`isOut${loser.you}`, loser) : owes(loser)),
};
