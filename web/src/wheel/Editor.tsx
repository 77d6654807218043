import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales/wheel";
import { Button } from "../ui/Button";
import { CROSS, Icon, PLUS } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import {
  bank,
  type Dare,
  FEWEST_DARES,
  LONGEST_DARE,
  MOST_DARES,
  stockOf,
  textOf,
  type WheelName,
} from "./dares";

const written = (dares: Dare[]) => dares.filter((dare) => textOf(dare).trim());

/** Every change is kept at once, as long as it leaves enough dares for a wheel. */
export function Editor({ wheel, onClose }: { wheel: WheelName; onClose: () => void }) {
  const [draft, setDraft] = useState(bank.value[wheel]);
  const [before, setBefore] = useState<Dare[] | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const adding = useRef(false);
  useLayoutEffect(() => {
    if (adding.current) list.current?.lastElementChild?.querySelector("textarea")?.focus();
    adding.current = false;
  });

  const change = (dares: Dare[], undoTo: Dare[] | null = null) => {
    setDraft(dares);
    setBefore(undoTo);
    const kept = written(dares);
    if (kept.length >= FEWEST_DARES) bank.value = { ...bank.value, [wheel]: kept };
  };
  const add = () => {
    adding.current = true;
    change([...draft, { text: "" }]);
  };
  return (
    <Sheet title={t("edit")} onClose={onClose}>
      <p class="note">{t("editHint")}</p>
      <ol class="dares" ref={list}>
        {draft.map((dare, index) => (
          <li key={index}>
            <textarea
              class="field"
              rows={2}
              maxLength={LONGEST_DARE}
              aria-label={t("dare", { number: index + 1 })}
              value={textOf(dare)}
              onInput={({ currentTarget: { value: text } }) =>
                change(draft.map((old, at) => (at === index ? { text } : old)))
              }
            />
            <Button
              kind="quiet"
              aria-label={t("remove", { number: index + 1 })}
              disabled={draft.length <= FEWEST_DARES}
              onClick={() =>
                change(
                  draft.filter((_, at) => at !== index),
                  draft,
                )
              }
            >
              <Icon path={CROSS} />
            </Button>
          </li>
        ))}
      </ol>
      <p class="note" role="status">
        {written(draft).length < FEWEST_DARES && t("tooFew", { fewest: FEWEST_DARES })}
        {draft.length >= MOST_DARES && t("full", { most: MOST_DARES })}
      </p>
      {before && <Button onClick={() => change(before)}>{t("undo")}</Button>}
      <div class="pair">
        <Button onClick={() => change(stockOf(wheel), draft)}>{t("reset")}</Button>
        <Button kind="primary" disabled={draft.length >= MOST_DARES} onClick={add}>
          <Icon path={PLUS} />
          {t("add")}
        </Button>
      </div>
    </Sheet>
  );
}
