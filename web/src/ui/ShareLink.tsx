import "./share.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../locales/share";
import { Button } from "./Button";

/** A link to read, copy or hand to another app. */
export function ShareLink({ url, label }: { url: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  // Plain http has no clipboard API, but the older command still copies a selection.
  const copy = () => {
    field.current?.select();
    setOutcome(document.execCommand("copy") ? "copied" : "copyByHand");
  };
  return (
    <div class="share-link">
      <input ref={field} class="field" readOnly value={url} aria-label={label} />
      <Button onClick={copy}>{t("copyLink")}</Button>
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url }).catch(() => {})}>{t("share")}</Button>
      )}
      <p role="status">{outcome && t(outcome)}</p>
    </div>
  );
}
