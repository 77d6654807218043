import "./showdown.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { Avatar, type Mood } from "../../ui/Avatar";
import { Health } from "../../ui/Health";
import { SideIcon, SurvivalWheel } from "../../kits/wheel/SurvivalWheel";
import { tick } from "../../ui/sound";
import type { LastRound } from "../../wire";
import { Claim } from "../game/Claim";
import { useTable } from "../visit/context";
import { Name } from "../people/Name";
import { Portrait } from "../people/Portrait";
import { fullHealth, type Player, playerAt } from "../people/people";
import { Burst } from "../parts/Burst";
import { type Beat, WHEEL_STOPS } from "./beat";
import { Evidence } from "./Evidence";
import { challengeInWords, parties, spinInWords, verdictInWords, whoSpins } from "./words";

type Props = { last: LastRound; beat: Beat };

export function Showdown({ last, beat }: Props) {
  const { view } = useTable();
  const judged = beat.step !== "challenge" && beat.step !== "count";
  const spinning = view.showdown?.stage === "spin";
  const cry = last.forced ? "forcedCry" : last.strong ? "strongCry" : "challengeCry";
  const blast = beat.step === "landed" && last.spin === "bomb";
  return (
    <div class="stage">
      <div
        class={`showdown ${spinning ? "spinning" : ""} ${blast ? "blast" : ""}`}
        data-step={beat.step}
      >
        <section class="reveal" aria-label={t("challenge")}>
          <Duel last={last} judged={judged} />
          <h2 key={judged} class={judged ? (last.bluff ? "bluff" : "truth") : "cry"} tabIndex={-1}>
            {judged ? verdictInWords(last) : t(cry)}
          </h2>
          <p class="charge">{challengeInWords(view, last)}</p>
          <Evidence last={last} beat={beat} />
          {!spinning && (
            <p class="tally">
              {judged ? (
                <span>{whoSpins(view, last)}</span>
              ) : (
                last.bid && (
                  <b key={beat.shown}>
                    {beat.shown} <small>/ {last.bid.count}</small>
                  </b>
                )
              )}
            </p>
          )}
        </section>
        {spinning && <Spin last={last} beat={beat} />}
      </div>
    </div>
  );
}

function Duel({ last, judged }: { last: LastRound; judged: boolean }) {
  const { view } = useTable();
  const [challenger, accused] = parties(view, last);
  const party = (player: Player, seat: number, before: Mood) => (
    <span class="party">
      <Portrait of={player} mood={judged ? (seat === last.loser ? "worried" : "glad") : before} />
      <Name of={player} />
    </span>
  );
  return (
    <div class="duel" aria-hidden="true">
      {party(challenger, last.challenger, "sly")}
      <Claim said={last.bid ?? { count: last.cards?.length ?? 0 }} suit={last.suit} />
      {party(accused, last.accused, "calm")}
    </div>
  );
}

function Spin({ last, beat }: Props) {
  const { view } = useTable();
  const { loser, spin: lands, wheel, round, damage, stakes } = last;
  if (!lands || !wheel || loser === null) return null;
  const landed = beat.step === "landed";
  const left = view.health?.[loser] ?? 0;
  const ms = (view.showdown?.ms_total ?? 0) * WHEEL_STOPS;
  const mood = landed && !left ? "out" : landed && !damage ? "glad" : "worried";
  return (
    <section class="spin" aria-label={t("theWheel")}>
      <div class="wheel-box">
        <SurvivalWheel
          slices={wheel}
          spin={view.paused && !landed ? null : { lands, round, ms, elapsed: beat.elapsed }}
          onTick={tick}
        />
        {landed && (
          <span class={`landing ${lands}`}>
            <SideIcon side={lands} />
            <Burst kind={lands} />
          </span>
        )}
      </div>
      <div class="loser">
        <Avatar character={playerAt(view, loser).character} mood={mood} />
        <p>{landed ? spinInWords(view, last) : whoSpins(view, last)}</p>
        <Health
          health={landed ? left : left + damage}
          full={fullHealth(view)}
          breaking={landed ? damage : 0}
        />
      </div>
      <p class="stakes">
        {(["balloon", "bomb"] as const).map((side) => (
          <span key={side}>
            <SideIcon side={side} />
            {stakes[side]
              ? t("costs", { side: pieces(side), count: stakes[side] })
              : t("costsNothing", { side: pieces(side) })}
          </span>
        ))}
      </p>
    </section>
  );
}
