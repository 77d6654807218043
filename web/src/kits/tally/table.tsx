import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { useToll } from "../../tavern/showdown/toll";
import { useTable } from "../../tavern/visit/context";
import type { About, PenaltyKit } from "../kit";
import { Losses, Tankard } from "./Losses";

const owes = ({ name, you }: About) => t(`drinks${you}`, { name });

export const tally: PenaltyKit = {
  // Nobody is ever out, so only closing time ends the game.
  needs: { rounds: 10 },
  howTo: () => [<Tankard key="drink" />, t("how_tally")],
  Standing({ seat }) {
    const { untold, told } = useToll(seat);
    const count = (useTable().view.losses?.[seat] ?? 0) - (untold ? 1 : 0);
    return <Losses count={count} drinking={!!told} />;
  },
  standingInWords: (view, seat) => pieces("roundsLost", { count: view.losses?.[seat] ?? 0 }),
  owes,
  paidInWords: owes,
};
