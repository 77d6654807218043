import "./showdown.css";
import { penaltyKit, roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import type { Mood } from "../../ui/Avatar";
import type { LastRound } from "../../wire";
import { ClaimChip } from "../game/ClaimChip";
import { Name } from "../people/Name";
import { Portrait } from "../people/Portrait";
import type { Player } from "../people/people";
import { useTable } from "../visit/context";
import type { Beat } from "./beat";
import { consequence, cry, endingInWords, parties, verdictInWords, wasRight } from "./words";

type Props = { last: LastRound; beat: Beat };

export function Showdown({ last, beat }: Props) {
  const { view } = useTable();
  const [kit, { luck }] = [roundKit(view), penaltyKit(view)];
  const judged = beat.step !== "challenge" && beat.step !== "count";
  const payment = view.showdown?.stage === "spin" && last.paid.at(-1);
  const blast = payment && beat.step === "landed" && luck?.blasts(payment);
  return (
    <div class="stage">
      <div
        class={`showdown ${payment ? "spinning" : ""} ${blast ? "blast" : ""}`}
        data-step={beat.step}
      >
        <section class="reveal" aria-label={t("challenge")}>
          <Duel last={last} judged={judged} />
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
        </section>
        {payment && luck && (
          <section key={payment.seat} class="spin" aria-label={luck.title()}>
            <luck.Drama last={last} payment={payment} beat={beat} />
          </section>
        )}
      </div>
    </div>
  );
}

function Duel({ last, judged }: { last: LastRound; judged: boolean }) {
  const { view } = useTable();
  const kit = roundKit(view);
  const [challenger, accused] = parties(view, last);
  const party = (player: Player, seat: number, before: Mood) => (
    <span class="party">
      <Portrait
        of={player}
        mood={judged ? (last.losers.includes(seat) ? "worried" : "glad") : before}
      />
      <Name of={player} />
    </span>
  );
  return (
    <div class="duel" aria-hidden="true">
      {party(challenger, last.challenger, "sly")}
      <ClaimChip kit={kit} said={kit.lastClaim(last)} />
      {party(accused, last.accused, "calm")}
    </div>
  );
}
