/** The Tavern's sounds and vibrations. */

import { noise, rattle, tone, vibrate } from "../../ui/sound";

function tune(notes: number[], gap: number, seconds = 0.3, wave?: OscillatorType): void {
  for (const [index, hz] of notes.entries()) {
    tone({ hz, seconds, delay: index * gap, wave, volume: wave ? 0.07 : 0.18 });
  }
}

function flicks(count: number): void {
  for (let index = 0; index < count; index++) {
    noise({ hz: 3200, slideTo: 1200, seconds: 0.07, delay: index * 0.07, volume: 0.4 });
  }
}

export const cues = {
  join: () => tune([523, 784], 0.08),
  emote: () => tone({ hz: 620, slideTo: 930, seconds: 0.12, volume: 0.12 }),
  vote: () => tune([392, 523], 0.1),
  deal: () => flicks(5),
  shake: () => rattle(0.6),
  play: flicks,
  bid: () => tone({ hz: 240, slideTo: 150, seconds: 0.12, volume: 0.35 }),
  count: (found: number) => tone({ hz: 330 * 2 ** (found / 12), seconds: 0.16 }),
  hurry: () => tone({ hz: 880, seconds: 0.06, wave: "square", volume: 0.05 }),
  bluff: () => tune([311, 294, 277, 220], 0.13, 0.3, "sawtooth"),
  truth: () => tune([523, 659, 784], 0.07, 0.5),
  win: () => tune([392, 523, 659, 784, 659, 784, 1047], 0.12, 0.5),
  yourTurn() {
    tune([659, 880], 0.09);
    vibrate(60);
  },
  challenge() {
    tone({ hz: 130, slideTo: 45, seconds: 0.5, volume: 0.7 });
    noise({ hz: 700, seconds: 0.18, volume: 0.7 });
    vibrate([40, 40, 40]);
  },
  balloon(mine: boolean) {
    noise({ hz: 1500, seconds: 0.09, volume: 0.9, filter: "highpass" });
    tone({ hz: 500, slideTo: 1400, seconds: 0.25, delay: 0.05 });
    if (mine) vibrate(40);
  },
  bomb(mine: boolean) {
    noise({ hz: 1400, slideTo: 50, seconds: 1.3, volume: 1, filter: "lowpass" });
    tone({ hz: 90, slideTo: 28, seconds: 0.9, volume: 0.8 });
    vibrate(mine ? [300, 60, 160] : 80);
  },
  alarm() {
    tune([880, 622, 880, 622], 0.22, 0.22, "square");
    vibrate([200, 100, 200]);
  },
};
