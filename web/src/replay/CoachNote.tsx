import { choiceInWords, reasons } from "../coach/words";
import { penaltyKit } from "../kits/replay";
import { t } from "../locales/replay";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { percent } from "../ui/prose";
import type { Judgement, Review, Story, StoryStep } from "../wire";
import { fetchReview, review } from "./api";
import { Standings } from "./Chart";
import { momentAt, roundsSettled } from "./moments";
import { tryingAgain } from "./position";
import { madeFor } from "./words";

type Props = { story: Story; step: StoryStep };

/** The marks that chess players know. */
const MARKS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };
const ADVICE_SHOWN = 3;

/** What the coach says of one step. */
export function CoachNote(props: Props) {
  const { made_by: by, move } = props.step;
  if (by && "seat" in move)
    return <p class="coach-note muted">{madeFor(props.story, move.seat, by)}</p>;
  return (
    <div class="coach-note">
      {typeof review.value === "string" ? <CoachAway /> : <Note {...props} review={review.value} />}
    </div>
  );
}

export function CoachAway() {
  if (review.value === "loading") return <p class="muted">{t("thinking")}</p>;
  return (
    <p class="coach-away">
      {t("coachFailed")} <Button onClick={fetchReview}>{t("retry")}</Button>
    </p>
  );
}

export function Grade({ judgement: { grade, cost } }: { judgement: Judgement }) {
  return (
    <span class="graded">
      <span class={`grade ${grade}`}>
        <span aria-hidden="true">{MARKS[grade]}</span> {t(grade)}
      </span>{" "}
      {grade !== "good" && cost >= 0.005 && (
        <span class="muted">{t("cost", { cost: percent(cost) })}</span>
      )}
    </span>
  );
}

function Note({ story, step, review }: Props & { review: Review }) {
  const { ChoicesNote } = penaltyKit(story);
  if (step.move.do === "deal" && ChoicesNote)
    return <ChoicesNote {...momentAt(story, step)} review={review} />;
  if (!("seat" in step.move)) {
    return (
      <>
        <h3>{t("chancesNow")}</h3>
        <Standings story={story} chances={review.chances[roundsSettled(story, step)] ?? []} />
      </>
    );
  }
  const judgement = review.decisions.find(({ move }) => move === step.index)?.judgement;
  if (!judgement) return <p class="muted">{t("noChoice")}</p>;
  const { odds, read, advice, choice, remark } = judgement;
  // Where the standing claim is the point, the reasons have weighed it already.
  const isAside = choice.count > 0 && remark !== "missed_challenge";
  return (
    <>
      <div class="judged">
        <Button
          kind="quiet"
          onClick={() => {
            tryingAgain.value = true;
          }}
        >
          <Icon path="M4 5v4h4M4.5 9a8 8 0 11-.5 3" />
          {t("tryTurn")}
        </Button>
        <p aria-live="polite" aria-atomic="true">
          <Grade judgement={judgement} /> {reasons(judgement)}
        </p>
      </div>
      <dl>
        {odds !== null && isAside && (
          <>
            <dt>{t("facedOdds")}</dt>
            <dd>{t("facedOddsValue", { odds: percent(odds), read: percent(read) })}</dd>
          </>
        )}
        <dt>{t("shark")}</dt>
        <dd class="advice">
          {advice.slice(0, ADVICE_SHOWN).map(({ choice, p }, index) => (
            <span key={index}>
              {choiceInWords(choice)} <b>{percent(p)}</b>{" "}
            </span>
          ))}
        </dd>
      </dl>
    </>
  );
}
