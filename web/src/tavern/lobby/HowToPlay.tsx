import { t } from "../../locales/tavern";
import { Card } from "../../ui/Card";
import { Die } from "../../ui/Die";
import { SideIcon } from "../../kits/wheel/SurvivalWheel";
import type { TavernGame } from "../../wire";
import { Cup } from "../parts/GameArt";

/** A whole mode in three lines, for a guest who is waiting. */
export function HowToPlay({ game }: { game: TavernGame }) {
  const cards = game === "cards";
  return (
    <ol class="how-to" aria-label={t("howToPlay")}>
      <li>
        {cards ? <Card /> : <Cup />}
        {t(`${game}How1`)}
      </li>
      <li>
        {cards ? <Card card="spades" state="false" decorative /> : <Die face={1} decorative />}
        {t(`${game}How2`)}
      </li>
      <li>
        <SideIcon side="bomb" />
        {t("how3")}
      </li>
    </ol>
  );
}
