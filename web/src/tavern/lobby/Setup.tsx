import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import type { Configure, Pace, TableView } from "../../wire";
import { Radios } from "../parts/Radios";
import { GAMES } from "../parts/GameArt";
import { Toast } from "../parts/Toast";
import { useTable } from "../visit/context";
import { fullHealth } from "../people/people";

const PACES: Pace[] = ["standard", "relaxed", "untimed", "instant"];

export function setupInWords(view: TableView): string {
  return [t(view.game), t(`pace_${view.pace}`), t("healthCount", { count: fullHealth(view) })].join(
    " · ",
  );
}

export function Setup({ onClose }: { onClose: () => void }) {
  const { view, ask } = useTable();
  const change = (changes: Omit<Configure, "type">) => ask({ type: "configure", ...changes });
  return (
    <Sheet title={t("setup")} onClose={onClose}>
      <Radios
        legend={t("mode")}
        options={GAMES}
        value={view.game}
        label={(game) => t(game)}
        onChange={(game) => change({ game })}
      />
      <Radios
        class="paces"
        legend={t("pace")}
        options={PACES}
        value={view.pace}
        label={(pace) => (
          <>
            {t(`pace_${pace}`)}
            <small>{t(`pace_${pace}_means`)}</small>
          </>
        )}
        onChange={(pace) => change({ pace })}
      />
      <Radios
        legend={t("seats")}
        options={[2, 3, 4]}
        value={view.seats.length}
        label={String}
        onChange={(players) => change({ players })}
      />
      <Radios
        legend={t("health")}
        options={[1, 2, 3, 4, 5]}
        value={fullHealth(view)}
        label={String}
        onChange={(health) => change({ options: { ...view.options, health } })}
      />
      <Button kind="primary" onClick={onClose}>
        {t("done")}
      </Button>
      <Toast />
    </Sheet>
  );
}
