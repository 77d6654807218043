import { useState } from "preact/hooks";
import { bytesToHex } from "../chance/stream";
import { t } from "../locales/shake";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";

type Props = { seed: Uint8Array; note: string; command?: string };

/** A button that shows the seed of dice which everybody has seen. */
export function Seed({ seed, note, command }: Props) {
  const [open, setOpen] = useState(false);
  const hex = bytesToHex(seed);
  return (
    <>
      <Button kind="quiet" class="seed-button" onClick={() => setOpen(true)}>
        {t("seed")}
      </Button>
      {open && (
        <Sheet title={t("seed")} onClose={() => setOpen(false)}>
          <p>{note}</p>
          <code class="seed">{command ? `${command} --seed ${hex}` : hex}</code>
        </Sheet>
      )}
    </>
  );
}
