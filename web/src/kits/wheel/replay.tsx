import "./replay.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/replay";
import { SeatName } from "../../replay/SeatName";
import { Health } from "../../ui/Health";
import { percent } from "../../ui/prose";
import type { Review, Side } from "../../wire";
import type { Moment, PenaltyReplayKit } from "../kit";
import { landing, SideIcon, SliceCount, SurvivalWheel } from "./SurvivalWheel";

export const wheel: PenaltyReplayKit = {
  Stakes: ({ round }) => round.wheel && <SliceCount slices={round.wheel} />,
  Standing({ story, step, round, seat }) {
    const vote = round.votes[seat];
    return (
      <>
        <Health health={step.health?.[seat] ?? 0} full={story.full_health ?? 0} />
        {vote && (
          <span role="img" aria-label={t("voted", { side: pieces(vote) })}>
            <SideIcon side={vote} />
          </span>
        )}
      </>
    );
  },
  Centre({ step: { move, index, round: number }, round }) {
    const spin = move.do === "spin" ? { lands: move.lands, round: number, ms: 0 } : null;
    return round.wheel && <SurvivalWheel key={index} slices={round.wheel} spin={spin} />;
  },
  paid(name, payment, out) {
    const harm = payment.lost ? t("hurt", { count: payment.lost }) : t("unhurt");
    return [t(`spins_${landing(payment)}`, { name }), out ? t("knockedOut") : harm];
  },
  ChoicesNote: Votes,
};

function Votes({ story, step, round, review }: Moment & { review: Review }) {
  const note = (seat: number) => {
    const by = round.votes_by[seat];
    if (by) return t(by === "clock" ? "voteByClock" : "voteByBot");
    const [advice] =
      review.decisions.find((it) => it.round === step.round && it.seat === seat)?.judgement
        .advice ?? [];
    return (
      advice && t("sharkVotes", { side: pieces(advice.choice.do as Side), p: percent(advice.p) })
    );
  };
  return (
    <>
      <p>{t("votes")}</p>
      <ul class="vote-notes">
        {round.votes.map(
          (vote, seat) =>
            vote && (
              <li key={seat}>
                <b>
                  <SeatName story={story} seat={seat} />
                </b>{" "}
                <span>{pieces(vote)}</span> <span class="muted">{note(seat)}</span>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
