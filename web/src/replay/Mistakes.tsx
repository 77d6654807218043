import { useSignal } from "@preact/signals";
import { reasons } from "../coach/words";
import { t } from "../locales/replay";
import { Button } from "../ui/Button";
import type { Review, Story } from "../wire";
import { Grade } from "./CoachNote";
import { momentAt } from "./moments";
import { showMove, studiedSeat } from "./position";
import { caption } from "./words";

const SHOWN_AT_FIRST = 3;

export function Mistakes({ story, review }: { story: Story; review: Review }) {
  const whose = studiedSeat(story);
  const all = useSignal(false);
  const mistakes = review.mistakes
    .flatMap((index) => review.decisions[index] ?? [])
    .filter(({ seat }) => whose === null || seat === whose);
  const shown = all.value ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="mistakes">
      <h2>{t("worst")}</h2>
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
                <span class="moment-why">{reasons(judgement)}</span>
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
