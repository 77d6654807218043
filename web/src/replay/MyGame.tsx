import { Debrief, placeInWords } from "../coach/Debrief";
import { t } from "../locales/replay";
import type { Story } from "../wire";
import { gameId } from "./api";
import { showMove, studiedSeat, study } from "./position";
import { nameOf } from "./SeatName";

const EVERYBODY = -1;

/** Whose game the coach talks about and, if a person played it, what it teaches them. */
export function MyGame({ story }: { story: Story }) {
  const seat = studiedSeat(story);
  const place = seat !== null && story.places?.[seat];
  const isPerson = seat !== null && !story.bots[seat];
  const linkTo = (move: number, again: boolean) => ({
    href: `${location.pathname}?move=${move}`,
    onClick(event: Event) {
      event.preventDefault();
      showMove(move, again);
    },
  });
  return (
    <section>
      <div class="section-head">
        <h2>{isPerson && place ? placeInWords(place, story.names.length) : t("whoseGame")}</h2>
        <select
          class="field"
          aria-label={t("whose")}
          value={seat ?? EVERYBODY}
          onChange={(event) => study(Number(event.currentTarget.value))}
        >
          <option value={EVERYBODY}>{t("everybody")}</option>
          {story.names.map((_, each) => (
            <option key={each} value={each}>
              {nameOf(story, each)}
            </option>
          ))}
        </select>
      </div>
      {isPerson && (
        <Debrief id={gameId} seat={seat} nameOf={(each) => nameOf(story, each)} linkTo={linkTo} />
      )}
    </section>
  );
}
