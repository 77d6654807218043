import type { Moment } from "../kits/kit";
import { penaltyKit, roundKit } from "../kits/replay";
import { t } from "../locales/replay";
import type { Story, StoryStep } from "../wire";
import { momentAt } from "./moments";
import { SeatName } from "./SeatName";
import { caption } from "./words";

type Props = { story: Story; step: StoryStep };

const LONG_CAPTION = 30;

/** The table at one step, with nothing hidden. */
export function OpenTable({ story, step }: Props) {
  const moment = momentAt(story, step);
  const [{ Terms }, { Stakes }] = [roundKit(story), penaltyKit(story)];
  const [event, truth] = caption(moment);
  return (
    <div class="open-table">
      <div class="round-bar">
        <h2>{t("roundOf", { round: step.round, rounds: story.rounds.length })}</h2>
        {Terms && <Terms {...moment} />}
        {Stakes && <Stakes {...moment} />}
      </div>
      <div class="open-felt">
        <ol class="open-seats">
          {step.hands.map((_, seat) => (
            <Seat key={seat} {...moment} seat={seat} />
          ))}
        </ol>
        <div class="caption">
          <div aria-live="polite" aria-atomic="true">
            <h3 tabIndex={-1} class={event.length > LONG_CAPTION ? "long" : ""}>
              {event}
            </h3>
            <p>{truth}</p>
          </div>
          <Middle {...moment} />
        </div>
      </div>
    </div>
  );
}

function Seat(props: Moment & { seat: number }) {
  const { story, step, round, seat } = props;
  const { move, claim, paid } = step;
  const [{ Pieces }, { Standing }] = [roundKit(story), penaltyKit(story)];
  const [playing, hand] = [round.playing[seat], step.hands[seat]];
  const acts = "seat" in move ? move.seat === seat : paid[0]?.seat === seat;
  return (
    <li class={playing ? "" : "out"} aria-current={acts}>
      <div class="open-who">
        <b>
          <SeatName story={story} seat={seat} />
        </b>
        <Standing {...props} />
        {story.bots[seat] && <small class="muted"> {t("bot")}</small>}
      </div>
      {hand?.pieces.length ? (
        <Pieces hand={hand} counting={claim !== null} />
      ) : (
        <span class="open-none">{t(playing ? "noCards" : "out")}</span>
      )}
    </li>
  );
}

/** What lies in the middle of the table: the penalty's at a move of chance, or the standing claim. */
function Middle(moment: Moment) {
  const {
    story,
    step: { move, claim },
  } = moment;
  const [{ StandingClaim }, { Centre }] = [roundKit(story), penaltyKit(story)];
  if (Centre && !("seat" in move)) return <Centre {...moment} />;
  return claim && <StandingClaim claim={claim} />;
}
