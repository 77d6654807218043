import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales/wheel";
import { useUndo } from "../phone/useUndo";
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
function useDraft(wheel: WheelName) {
  const kept = bank.value[wheel];
  const [edit, setEdit] = useState({ of: kept, draft: kept });
  // Too few dares leave the wheel as it was before the typing, not one keystroke ago.
  const untyped = useRef(kept);
  // Another page may have changed the dares since.
  if (edit.of !== kept) untyped.current = kept;
  const change = (draft: Dare[], otherwise = kept) => {
    const dares = written(draft).length < FEWEST_DARES ? otherwise : written(draft);
    bank.value = { ...bank.value, [wheel]: dares };
    setEdit({ of: dares, draft });
  };
  const type = (draft: Dare[]) => change(draft, untyped.current);
  const startTyping = () => {
    untyped.current = kept;
  };
  return { draft: edit.of === kept ? edit.draft : kept, change, type, startTyping };
}

export function Editor({ wheel, onClose }: { wheel: WheelName; onClose: () => void }) {
  const { draft, change, type, startTyping } = useDraft(wheel);
  const { undoably, undo } = useUndo(draft, change);
  const list = useRef<HTMLOListElement>(null);
  const adding = useRef(false);
  useLayoutEffect(() => {
    if (adding.current) list.current?.lastElementChild?.querySelector("textarea")?.focus();
    adding.current = false;
  });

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
              onFocus={startTyping}
              onInput={({ currentTarget: { value: text } }) =>
                type(draft.map((old, at) => (at === index ? { text } : old)))
              }
            />
            <Button
              kind="quiet"
              aria-label={t("remove", { number: index + 1 })}
              disabled={draft.length <= FEWEST_DARES}
              onClick={() => undoably(draft.filter((_, at) => at !== index))}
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
      {undo && <Button onClick={undo}>{t("undo")}</Button>}
      <div class="pair">
        <Button onClick={() => undoably(stockOf(wheel))}>{t("reset")}</Button>
        <Button kind="primary" disabled={draft.length >= MOST_DARES} onClick={add}>
          <Icon path={PLUS} />
          {t("add")}
        </Button>
      </div>
    </Sheet>
  );
}
