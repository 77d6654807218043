/** The TV's quiet music: a walking bass in D minor, which gains pace and voices with the stakes. */

import { useEffect, useRef } from "preact/hooks";
import { roundKit } from "../../kits/table";
import { noise, tone } from "../../ui/sound";
import type { TableView } from "../../wire";
import { inPeril, isPlaying } from "../people/people";

// In semitones above the key note, one for each beat. The tune rests where it has none.
const BASS = [0, 7, 12, 7, -2, 5, 10, 5, -4, 3, 8, 3, -5, 2, 7, 11];
const TUNE = [12, null, 15, 19, 17, null, 14, null, 15, null, 12, 15, 14, null, 11, null];
const KEY_HZ = 146.83;
const [SLOWEST_MS, FASTEST_MS] = [760, 400];
/** Each beat is handed over this early, so that a late timer is not heard. */
const LEAD_MS = 120;

/** From 0 to 1. During a showdown the view holds results that are yet to be shown. */
function tension(view: TableView): number {
  if (view.showdown) return view.showdown.dread ? 1 : 0.5;
  const climb = Math.min(1, roundKit(view).claims(view).length / view.seats.length / 1.5);
  const peril = view.seats.some((_, seat) => inPeril(view, seat));
  return 0.55 * climb + (peril || view.round === view.options.rounds ? 0.35 : 0);
}

function playBeat(beat: number, tense: number, delay: number, length: number): void {
  const note = (semitones: number, volume: number, seconds: number, at = 0) =>
    tone({ hz: KEY_HZ * 2 ** (semitones / 12), volume, seconds, delay: delay + at * length });
  const [bass, tune] = [BASS[beat % BASS.length] ?? 0, TUNE[beat % TUNE.length]];
  note(bass - 12, 0.06, length * 1.4);
  if (tune && tense < 1) note(tune, 0.025, length * 2);
  if (tense > 0.3) noise({ hz: 6000, seconds: 0.05, volume: 0.04, delay: delay + length / 2 });
  if (tense > 0.6) note(19 + (beat % 2), 0.02, length / 2, 0.5);
  if (tense === 1) for (const at of [0, 0.35]) note(-17, 0.14, 0.16, at);
}

export function useMusic(view: TableView, shared: boolean): void {
  const latest = useRef(view);
  latest.current = view;
  const playing = shared && isPlaying(view) && !view.paused;
  useEffect(() => {
    if (!playing) return;
    let timer: ReturnType<typeof setTimeout>;
    const play = (beat: number, due: number) => {
      const [tense, now] = [tension(latest.current), performance.now()];
      const [wait, ms] = [Math.max(0, due - now), SLOWEST_MS + (FASTEST_MS - SLOWEST_MS) * tense];
      playBeat(beat, tense, wait / 1000, ms / 1000);
      timer = setTimeout(() => play(beat + 1, now + wait + ms), wait + ms - LEAD_MS);
    };
    play(0, 0);
    return () => clearTimeout(timer);
  }, [playing]);
}
