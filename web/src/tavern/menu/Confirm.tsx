import { useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";

type Props = { label: string; warning: string; onConfirm: () => void };

/** A button for what cannot be undone: it says what will happen, and asks again. */
export function Confirm({ label, warning, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="confirm">
      <p role="status">{asking && warning}</p>
      <div class="pair">
        <Button onClick={() => setAsking(!asking)}>{asking ? t("cancel") : label}</Button>
        {asking && (
          <Button kind="danger" onClick={onConfirm}>
            {label}
          </Button>
        )}
      </div>
    </div>
  );
}
