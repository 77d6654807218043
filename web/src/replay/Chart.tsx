import { t } from "../locales/replay";
import { percent } from "../ui/prose";
import type { Review, Story } from "../wire";
import { roundsSettled } from "./moments";
import { goToRound, stepAt } from "./position";
import { nameOf, SeatName } from "./SeatName";

/** Each seat's line has a dash of its own as well as a colour. */
export function Standings({ story, chances }: { story: Story; chances: number[] }) {
  return (
    <ul class="standings">
      {chances.map((chance, seat) => (
        <li key={seat}>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path class={`seat-line seat-${seat}`} d="M1 4h26" />
          </svg>
          <SeatName story={story} seat={seat} /> <b>{percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

/** Each player's chance of winning over the game. A tap goes to that round. */
export function Chart({ story, review: { chances } }: { story: Story; review: Review }) {
  const rounds = chances.length - 1;
  if (rounds < 1) return null;
  const step = story.steps[stepAt(story)];
  const settled = step ? roundsSettled(story, step) : 0;
  const line = (seat: number) => {
    const all = chances.map((row) => row[seat] ?? 0);
    const whileIn = all.includes(0) ? all.slice(0, all.indexOf(0) + 1) : all;
    return whileIn.map((chance, round) => `${round},${1 - chance}`).join(" ");
  };
  const goToTapped = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const passed = Math.round(((clientX - left) / width) * rounds);
    goToRound(story, Math.min(passed + 1, story.rounds.length));
  };
  return (
    <section class="chances">
      <div class="section-head">
        <h2>{t("chart")}</h2>
        <span class="small-print muted">
          {settled ? t("after", { round: settled }) : t("start")}
        </span>
      </div>
      <div class="chart">
        <div class="chart-scale" aria-hidden="true">
          {[1, 0.5, 0].map((chance) => (
            <span key={chance}>{percent(chance)}</span>
          ))}
        </div>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keys and the list of rounds do this too */}
        <svg
          viewBox={`0 0 ${rounds} 1`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t("chartLabel")}
          onClick={goToTapped}
        >
          <path
            class="chart-grid"
            d={[0, 0.25, 0.5, 0.75, 1].map((y) => `M0 ${y}H${rounds}`).join("")}
          />
          <path class="chart-now" d={`M${settled} 0V1`} />
          {story.names.map((_, seat) => (
            <polyline key={seat} class={`seat-line seat-${seat}`} points={line(seat)} />
          ))}
        </svg>
        <div class="chart-rounds" aria-hidden="true">
          <span>{t("start")}</span>
          <span>{t("round", { round: rounds })}</span>
        </div>
      </div>
      <Standings story={story} chances={chances[settled] ?? []} />
      <details>
        <summary>{t("asTable")}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("afterRound")}</th>
              {story.names.map((_, seat) => (
                <th key={seat} scope="col">
                  {nameOf(story, seat)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {chances.map((row, round) => (
              <tr key={round}>
                <th scope="row">{round || t("start")}</th>
                {row.map((chance, seat) => (
                  <td key={seat}>{percent(chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
