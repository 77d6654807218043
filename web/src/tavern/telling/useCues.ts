import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../wire";
import type { Beat } from "../showdown/beat";
import { cues } from "./cues";
import { claims } from "./words";

/** Plays a cue when `moment` changes to something, but not for what a page finds on arriving. */
export function useCue(moment: unknown, cue: () => void): void {
  const before = useRef(moment);
  useEffect(() => {
    if (moment && moment !== before.current) cue();
    before.current = moment;
  }, [moment]);
}

export function useCues(view: TableView, beat: Beat | null): void {
  const { phase, round, suit, last_round: last } = view;
  const said = claims(view);
  useCue(phase === "lobby" && view.people.length, cues.join);
  useCue(phase === "vote" && round, cues.vote);
  useCue(phase === "turn" && round, suit ? cues.deal : cues.shake);
  useCue(said.length, () => (suit ? cues.play(said.at(-1)?.count ?? 1) : cues.bid()));
  useCue(phase === "turn" && view.can.length > 0 && view.turn, cues.yourTurn);
  useCue(beat?.step === "challenge", cues.challenge);
  useCue(beat?.step === "count" && beat.shown, () =>
    suit ? cues.play(1) : cues.count(beat?.shown ?? 0),
  );
  useCue(beat?.step === "verdict", last?.bluff ? cues.bluff : cues.truth);
  useCue(beat?.step === "landed", () => last?.spin && cues[last.spin](last.loser === view.you));
  useCue(view.winner !== null, cues.win);
}
