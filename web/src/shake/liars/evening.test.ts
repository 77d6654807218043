import { expect, test } from "vitest";
import { readEvening, withLosses, withoutPlayer } from "./evening";

const HOUR = 3_600_000;
const players = ["Ann", "Bo", "Cy"].map((name) => ({ name, losses: 0 }));
const evening = withLosses(readEvening({ players, playing: true, lastPlayed: HOUR }, HOUR), [2], 2);

test("the tally lasts the evening, and the names longer", () => {
  expect(readEvening(evening, 5 * HOUR)).toEqual(evening);
  expect(readEvening(evening, 24 * HOUR)).toMatchObject({ players, playing: false, round: 1 });
});

test.each([null, 7, "x", [], { players: [null, { name: 4, losses: -1 }], opener: 9, round: 0.5 }])(
  "stored nonsense (%j) gives a fresh evening",
  (found) => {
    const nobody = { name: "", losses: 0 };
    expect(readEvening(found, 0)).toMatchObject({ players: [nobody, nobody], round: 1, opener: 0 });
  },
);

test("the loser still opens after somebody else leaves, and their neighbour if they do", () => {
  const { players, opener } = withoutPlayer(evening, 0);
  expect(players[opener]).toEqual({ name: "Cy", losses: 1, number: 3 });
  expect(withoutPlayer(evening, 2).opener).toBe(0);
});

test("stored house rules that are unknown, or do not go with strict dice, are dropped", () => {
  const house = ["spot_on", "zhai", "devil", 7];
  expect(readEvening({ house }, 0).house).toEqual(["zhai", "spot_on"]);
  expect(readEvening({ house, wild: false }, 0).house).toEqual(["spot_on"]);
  expect(readEvening({ house: "zhai" }, 0).house).toEqual([]);
});
