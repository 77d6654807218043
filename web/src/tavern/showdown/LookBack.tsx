import { useState } from "preact/hooks";
import { roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { ICONS } from "../parts/icons";
import { useTable } from "../visit/context";
import { recap } from "./words";

/** A button that shows again how the last round ended. */
export function LookBack() {
  const { view, shared } = useTable();
  const [open, setOpen] = useState(false);
  const kit = roundKit(view);
  const last = view.last_round;
  if (!last || shared) return null;
  return (
    <>
      <Button
        kind="quiet"
        class="corner look-back"
        aria-label={t("lastRound")}
        title={t("lastRound")}
        onClick={() => setOpen(true)}
      >
        <Icon path={ICONS.history} />
      </Button>
      {open && (
        <Sheet title={t("round", { round: last.round })} onClose={() => setOpen(false)}>
          <p>{recap(view)}</p>
          <kit.Evidence last={last} />
        </Sheet>
      )}
    </>
  );
}
