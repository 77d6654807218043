import { penaltyKit, roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { useTable } from "../visit/context";

/** The table's game in three lines, for a guest who is waiting. */
export function HowToPlay() {
  const { view } = useTable();
  return (
    <ol class="how-to" aria-label={t("howToPlay")}>
      {[...roundKit(view).howTo(view), penaltyKit(view).howTo()].map(([art, words]) => (
        <li key={words}>
          {art}
          {words}
        </li>
      ))}
    </ol>
  );
}
