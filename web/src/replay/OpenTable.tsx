import { pieces } from "../locales/pieces";
import { t } from "../locales/replay";
import { Card, SuitSign } from "../ui/Card";
import { Die } from "../ui/Die";
import { Health } from "../ui/Health";
import { SideIcon, SurvivalWheel, wheelInWords } from "../kits/wheel/SurvivalWheel";
import type { OpenHand, Story, StoryRound, StoryStep } from "../wire";
import { SeatName } from "./SeatName";
import { caption } from "./words";

type Props = { story: Story; step: StoryStep };

const LONG_CAPTION = 30;

/** The table at one step, with nothing hidden. */
export function OpenTable({ story, step }: Props) {
  const round = story.rounds[step.round - 1];
  if (!round) return null;
  const [event, truth] = caption(story, step);
  return (
    <div class="open-table">
      <div class="round-bar">
        <h2>{t("roundOf", { round: step.round, rounds: story.rounds.length })}</h2>
        {round.suit && (
          <span role="img" aria-label={t("trueSuit", { suit: pieces(round.suit) })}>
            <SuitSign suit={round.suit} /> {pieces(round.suit)}
          </span>
        )}
        {round.wheel && (
          <span role="img" aria-label={wheelInWords(round.wheel)}>
            <SideIcon side="balloon" />
            {round.wheel.balloons} <SideIcon side="bomb" />
            {round.wheel.bombs}
          </span>
        )}
      </div>
      <div class="open-felt">
        <ol class="open-seats">
          {step.hands.map((_, seat) => (
            <Seat key={seat} story={story} step={step} round={round} seat={seat} />
          ))}
        </ol>
        <div class="caption">
          <div aria-live="polite" aria-atomic="true">
            <h3 tabIndex={-1} class={event.length > LONG_CAPTION ? "long" : ""}>
              {event}
            </h3>
            <p>{truth}</p>
          </div>
          <Centre step={step} round={round} />
        </div>
      </div>
    </div>
  );
}

function Seat({ story, step, round, seat }: Props & { round: StoryRound; seat: number }) {
  const { move, losers, claim } = step;
  const [vote, hand] = [round.votes[seat], step.hands[seat]];
  const acts = "seat" in move ? move.seat === seat : losers.includes(seat);
  return (
    <li class={vote ? "" : "out"} aria-current={acts}>
      <div class="open-who">
        <b>
          <SeatName story={story} seat={seat} />
        </b>
        <Health health={step.health?.[seat] ?? 0} full={story.full_health ?? 0} />
        {vote && (
          <span role="img" aria-label={t("voted", { side: pieces(vote) })}>
            <SideIcon side={vote} />
          </span>
        )}
        {story.bots[seat] && <small class="muted"> {t("bot")}</small>}
      </div>
      {hand?.pieces.length ? (
        <Pieces hand={hand} counting={claim !== null} />
      ) : (
        <span class="open-none">{t(vote ? "noCards" : "out")}</span>
      )}
    </li>
  );
}

function Pieces({ hand, counting }: { hand: OpenHand; counting: boolean }) {
  return (
    <span class="open-hand">
      {hand.pieces.map((piece, index) => {
        const counts = hand.counted[index];
        if (typeof piece !== "number") {
          return <Card key={index} card={piece} state={counts ? "true" : "false"} />;
        }
        const state = counts ? "counted" : "dimmed";
        return <Die key={index} face={piece} state={counting ? state : "plain"} />;
      })}
    </span>
  );
}

/** What lies in the middle of the table: the standing claim, or the wheel. */
function Centre({
  step: { move, claim, round: number },
  round,
}: Omit<Props, "story"> & {
  round: StoryRound;
}) {
  if (round.wheel && (move.do === "spin" || move.do === "deal")) {
    const spin = move.do === "spin" ? { lands: move.lands, round: number, ms: 0 } : null;
    return <SurvivalWheel key={`${number}${move.do}`} slices={round.wheel} spin={spin} />;
  }
  if (claim?.cards) return <Pieces hand={claim.cards} counting />;
  if (!claim?.face) return null;
  return (
    <span class="open-bid">
      {claim.count} × <Die face={claim.face} />
    </span>
  );
}
