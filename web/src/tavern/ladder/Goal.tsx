import { t } from "../../locales/tavern";
import { sentences } from "../../ui/prose";
import { BOT_NAMES } from "../../wire";
import { useTable } from "../visit/context";
import { rivalOf, useProgress } from "./progress";

/** Says whom to beat while a game on the ladder opens, and keeps count of who has been. */
export function Goal() {
  const { view, shared } = useTable();
  useProgress(view);
  const rival = rivalOf(view);
  if (!rival || shared || view.round !== 1 || view.phase !== "vote") return null;
  return (
    <p class="rule-tip">
      {sentences(t("finishAhead", { name: BOT_NAMES[rival] }), t(`style_${rival}`))}
    </p>
  );
}
