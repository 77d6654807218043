import { useState } from "preact/hooks";
import { t } from "../../locales/shake";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { evening } from "./game";
import { Name } from "./Name";
import { Token } from "./Token";

/** A button that shows who has lost how often, the best liar first. */
export function Tally({ onClear }: { onClear?: () => void }) {
  const [open, setOpen] = useState(false);
  const { players, round } = evening.value;
  const rows = players.map(({ losses }, seat) => ({ seat, losses }));
  const most = Math.max(1, ...rows.map(({ losses }) => losses));
  return (
    <>
      <Button class="lesser" onClick={() => setOpen(true)}>
        {t("tally")}
      </Button>
      {open && (
        <Sheet title={t("tonight")} onClose={() => setOpen(false)}>
          <p class="muted">{t("lossesAfter", { count: round - 1 })}</p>
          <ol class="tally">
            {rows
              .sort((a, b) => a.losses - b.losses)
              .map(({ seat, losses }) => (
                <li key={seat} style={{ "--share": `${(100 * losses) / most}%` }}>
                  <Token seat={seat} />
                  <Name seat={seat} /> <strong>{losses}</strong>
                </li>
              ))}
          </ol>
          {onClear && <Button onClick={onClear}>{t("clearTally")}</Button>}
        </Sheet>
      )}
    </>
  );
}
