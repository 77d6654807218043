import { useEffect, useRef } from "preact/hooks";
import { penaltyKit, roundKit } from "../../kits/table";
import type { TableView } from "../../wire";
import type { Beat } from "../showdown/beat";
import { felled } from "../showdown/KnockOut";
import { wasRight } from "../showdown/words";
import { cues } from "./cues";

/** Plays a cue when `moment` changes to something, but not for what a page finds on arriving. */
export function useCue(moment: unknown, cue: () => void): void {
  const before = useRef(moment);
  useEffect(() => {
    if (moment && moment !== before.current) cue();
    before.current = moment;
  }, [moment]);
}

export function useCues(view: TableView, beat: Beat | null): void {
  const { phase, round, last_round: last } = view;
  const [{ claims, sounds }, { choosing, luck }] = [roundKit(view), penaltyKit(view)];
  const [said, payment] = [claims(view), last?.paid.at(-1)];
  useCue(phase === "lobby" && view.people.length, cues.join);
  useCue(phase === "vote" && round, () => choosing?.sound());
  useCue(phase === "turn" && round, sounds.deal);
  useCue(said.length, () => said.slice(-1).forEach(sounds.claim));
  useCue(phase === "turn" && view.can.length > 0 && view.turn, cues.yourTurn);
  useCue(beat?.step === "challenge", cues.challenge);
  useCue(beat?.step === "count" && beat.shown, () => sounds.show(beat?.shown ?? 0));
  useCue(beat?.step === "verdict", last && wasRight(last) ? cues.truth : cues.bluff);
  useCue(beat?.step === "landed", () => payment && luck?.sound(payment, payment.seat === view.you));
  const paidAtOnce = !luck && beat?.step === "verdict";
  useCue(paidAtOnce && !!payment, cues.forfeit);
  useCue(paidAtOnce && last?.rewarded !== undefined, cues.reward);
  useCue(!!beat && !!felled(view, beat), cues.knockOut);
  useCue(view.winner !== null, cues.win);
}
