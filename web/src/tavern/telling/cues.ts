/** The Tavern's sounds and vibrations. Those of a round or a penalty are in its kit. */

import { noise, tone, tune, vibrate } from "../../ui/sound";

export const cues = {
  join: () => tune([523, 784], 0.08),
  emote: () => tone({ hz: 620, slideTo: 930, seconds: 0.12, volume: 0.12 }),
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
  // These two follow the verdict's own tune.
  forfeit: () => tone({ hz: 420, slideTo: 110, seconds: 0.35, delay: 0.5 }),
  reward: () => tone({ hz: 660, slideTo: 1760, seconds: 0.35, delay: 0.4 }),
  knockOut() {
    for (const hz of [98, 147, 208]) tone({ hz, seconds: 1.8, volume: 0.25 });
  },
  alarm() {
    tune([880, 622, 880, 622], 0.22, 0.22, "square");
    vibrate([200, 100, 200]);
  },
};
