import "./moves.css";
import { useEffect } from "preact/hooks";
import { t } from "../locales/replay";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Story } from "../wire";
import { CoachNote } from "./CoachNote";
import { OpenTable } from "./OpenTable";
import { goToRound, goToStep, stepAt, stepByKey } from "./position";

/** The game one step at a time. */
export function Moves({ story }: { story: Story }) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => stepByKey(story, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [story]);
  const at = stepAt(story);
  const step = story.steps[at];
  if (!step) return <p class="moves muted">{t("empty")}</p>;
  return (
    <section class="moves" aria-label={t("moves")}>
      <OpenTable story={story} step={step} />
      <CoachNote story={story} step={step} />
      <div class="stepper" style={{ "--progress": `${(100 * (at + 1)) / story.steps.length}%` }}>
        {/* Never `disabled`, which would drop the focus at either end of the game. */}
        <Button
          aria-label={t("back")}
          aria-disabled={!at}
          data-repeats
          onClick={() => goToStep(story, at - 1)}
        >
          <Icon path="M15 5l-7 7 7 7" />
        </Button>
        <select
          class="field"
          aria-label={t("goToRound")}
          value={step.round}
          onChange={(event) => goToRound(story, Number(event.currentTarget.value))}
        >
          {story.rounds.map((_, index) => (
            <option key={index} value={index + 1}>
              {t("round", { round: index + 1 })}
            </option>
          ))}
        </select>
        <Button
          kind="primary"
          data-repeats
          aria-disabled={at === story.steps.length - 1}
          onClick={() => goToStep(story, at + 1)}
        >
          {t("next")}
          <Icon path="M9 5l7 7-7 7" />
        </Button>
        <p class="stepper-keys muted">{t("keys")}</p>
      </div>
    </section>
  );
}
