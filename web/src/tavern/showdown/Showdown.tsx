import "./showdown.css";
import { penaltyKit, roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import type { Mood } from "../../ui/Avatar";
import type { LastRound } from "../../wire";
import { ClaimChip } from "../game/ClaimChip";
import { RoomSplit } from "../hunches/RoomSplit";
import { isJudged } from "../hunches/scoring";
import { Figure } from "../people/Figure";
import { Name } from "../people/Name";
import { Portrait } from "../people/Portrait";
import type { Player } from "../people/people";
import { useTable } from "../visit/context";
import { type Beat, LUCK_LANDS } from "./beat";
import { felled, KnockOut } from "./KnockOut";
import { Payers } from "./Payers";
import { Toll } from "./toll";
import { consequence, cry, endingInWords, parties, verdictInWords, wasRight } from "./words";

type Props = { last: LastRound; beat: Beat };

export function Showdown({ last, beat }: Props) {
  const { view } = useTable();
  const [kit, { luck }] = [roundKit(view), penaltyKit(view)];
  const [judged, landed, fallen] = [isJudged(beat), beat.step === "landed", felled(view, beat)];
  const payment = view.showdown?.stage === "spin" && last.paid.at(-1);
  const blast = payment && landed && luck?.blasts(payment);
  const toll = payment
    ? { payments: [payment], shown: landed }
    : { payments: last.paid, rewarded: last.rewarded, shown: judged };
  const ms = view.showdown?.ms_total ?? 0;
  return (
    <div
      class={view.showdown?.dread ? "stage dread" : "stage"}
      style={{ "--before": `${ms * LUCK_LANDS}ms`, "--after": `${ms * (1 - LUCK_LANDS)}ms` }}
    >
      <Toll.Provider value={toll}>
        <div
          class={`showdown ${payment ? "spinning" : ""} ${blast ? "blast" : ""}`}
          data-step={beat.step}
        >
          <section class="reveal" aria-label={t("challenge")}>
            {!payment && <Duel last={last} judged={judged} />}
            <div class="baize">
              <h2
                key={judged}
                class={judged ? (wasRight(last) ? "truth" : "bluff") : "cry"}
                tabIndex={-1}
              >
                {judged ? verdictInWords(view, last) : cry(last)}
              </h2>
              <p class="charge">{endingInWords(view, last)}</p>
              <kit.Evidence last={last} beat={beat} />
              {!payment && (
                <p class="upshot">
                  {judged ? (
                    <span>{consequence(view, last)}</span>
                  ) : (
                    kit.Progress && <kit.Progress last={last} beat={beat} />
                  )}
                </p>
              )}
              <RoomSplit />
            </div>
          </section>
          {payment && luck && (
            <section class="spin" aria-label={luck.title()}>
              {last.losers.length > 1 && <Payers last={last} landed={landed} />}
              <luck.Drama key={payment.seat} last={last} payment={payment} beat={beat} />
            </section>
          )}
        </div>
      </Toll.Provider>
      {fallen && <KnockOut payment={fallen} />}
    </div>
  );
}

/** Whoever ended the round slams the table, and whoever made the claim sweats, true or not. */
function Duel({ last, judged }: { last: LastRound; judged: boolean }) {
  const { view } = useTable();
  const [kit, { Standing }] = [roundKit(view), penaltyKit(view)];
  const [challenger, accused] = parties(view, last);
  const party = (player: Player, seat: number, before: Mood) => (
    <span class="party">
      <Portrait
        of={player}
        mood={judged ? (last.losers.includes(seat) ? "worried" : "glad") : before}
        Art={Figure}
      />
      <span class="plate">
        <Name of={player} />
        <Standing seat={seat} />
      </span>
    </span>
  );
  return (
    <div class="duel" aria-hidden="true">
      {party(challenger, last.challenger, "fierce")}
      <ClaimChip kit={kit} said={kit.lastClaim(last)} />
      {party(accused, last.accused, "worried")}
    </div>
  );
}
