import { useSignal } from "@preact/signals";
import { t } from "../locales/replay";
import { Button } from "../ui/Button";
import type { Review, Story } from "../wire";
import { Grade } from "./CoachNote";
import { momentAt } from "./moments";
import { showMove } from "./position";
import { nameOf } from "./SeatName";
import { caption, remark } from "./words";

const EVERYBODY = -1;
const SHOWN_AT_FIRST = 3;

export function Mistakes({ story, review }: { story: Story; review: Review }) {
  const whose = useSignal(EVERYBODY);
  const all = useSignal(false);
  const mistakes = review.mistakes
    .flatMap((index) => review.decisions[index] ?? [])
    .filter(({ seat }) => whose.value === EVERYBODY || seat === whose.value);
  const shown = all.value ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="mistakes">
      <div class="section-head">
        <h2>{t("worst")}</h2>
        <select
          class="field"
          aria-label={t("whose")}
          value={whose.value}
          onChange={(event) => {
            whose.value = Number(event.currentTarget.value);
          }}
        >
          <option value={EVERYBODY}>{t("everybody")}</option>
          {story.names.map((_, seat) => (
            <option key={seat} value={seat}>
              {nameOf(story, seat)}
            </option>
          ))}
        </select>
      </div>
      {shown.length === 0 && <p class="muted">{t("noMistakes")}</p>}
      <ol class="moments">
        {shown.map(({ move, round, judgement }) => {
          const step = story.steps.find(({ index }) => index === move);
          return (
            <li key={move}>
              <button type="button" onClick={() => showMove(move)}>
                <Grade judgement={judgement} />
                <span class="moment-round">{t("round", { round })}</span>
                <b>{step && caption(momentAt(story, step))[0]}</b>
                <span class="moment-why">{remark(judgement)}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {mistakes.length > SHOWN_AT_FIRST && (
        <Button
          kind="quiet"
          onClick={() => {
            all.value = !all.value;
          }}
        >
          {all.value ? t("showFewer") : t("showAll", { total: mistakes.length })}
        </Button>
      )}
    </section>
  );
}
