import "./share.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../locales/share";
import { Button } from "./Button";

type Props = {
  url: string;
  label: string;
  /** Words that go before the link. */
  line?: string;
};

/** A link to read, copy or hand to another app. */
export function ShareLink({ url, label, line }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  // Plain http has no clipboard API, but the older command still copies a selection.
  const copy = () => {
    field.current?.select();
    setOutcome(document.execCommand("copy") ? "copied" : "copyByHand");
  };
  const shown = { ref: field, class: "field", readOnly: true, "aria-label": label };
  return (
    <div class="share-link">
      {line ? (
        <textarea {...shown} rows={3} value={`${line} ${url}`} />
      ) : (
        <input {...shown} value={url} />
      )}
      <Button onClick={copy}>{t(line ? "copyLine" : "copyLink")}</Button>
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url, text: line }).catch(() => {})}>
          {t("share")}
        </Button>
      )}
      <p role="status">{outcome && t(line ? `${outcome}Line` : outcome)}</p>
    </div>
  );
}
