import "./overview.css";
import { t } from "../locales/replay";
import { Icon } from "../ui/Icon";
import type { Story } from "../wire";
import { gameId, recordUrl, review } from "./api";
import { Chart } from "./Chart";
import { CoachAway } from "./CoachNote";
import { Mistakes } from "./Mistakes";
import { MyGame } from "./MyGame";
import { showMove } from "./position";
import { nameOf } from "./SeatName";
import { feat } from "./words";

/** The game as a whole: the coach's review, the honours and the record. */
export function Overview({ story }: { story: Story }) {
  const file = `bluffhouse-${gameId.slice(0, 8)}.json`;
  return (
    <div class="overview">
      <MyGame story={story} />
      {typeof review.value === "string" ? (
        <CoachAway />
      ) : (
        <>
          <Mistakes story={story} review={review.value} />
          <p class="small-print muted">{t("estimate")}</p>
          <Chart story={story} review={review.value} />
        </>
      )}
      {story.honours.length > 0 && <Honours story={story} />}
      <div class="take-home">
        <a class="button secondary" href={recordUrl} download={file}>
          <Icon path="M12 4v11M7 11l5 5 5-5M5 20h14" />
          {t("download")}
        </a>
        <p class="small-print muted">
          {t("verify")} <code translate={false}>bluffhouse verify {file}</code>
        </p>
      </div>
    </div>
  );
}

function Honours({ story }: { story: Story }) {
  return (
    <section>
      <h2>{t("honours")}</h2>
      <ul class="moments">
        {story.honours.map((honour) => (
          <li key={honour.kind}>
            <button type="button" onClick={() => showMove(honour.move)}>
              <span class="honour-kind">{t(honour.kind)}</span>
              <span class="moment-round">{t("round", { round: honour.round })}</span>
              <b>{nameOf(story, honour.seat)}</b>
              <span class="moment-why">{feat(story, honour)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
