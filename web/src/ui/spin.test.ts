import { expect, test } from "vitest";
import { angleAt, sliceAt } from "./spin";

test("a spin ends on its slice wherever it starts", () => {
  for (let slices = 2; slices <= 16; slices++) {
    for (let to = 0; to < slices; to++) {
      for (const from of [0, 17, 359.5, 1234]) {
        expect(sliceAt(angleAt(1, from, to, slices, 4000), slices)).toBe(to);
      }
    }
  }
});

test("a spin only slows", () => {
  const at = (step: number) => angleAt(step / 50, 0, 3, 8, 4000);
  for (let step = 1; step < 50; step++) {
    expect(at(step + 1) - at(step)).toBeGreaterThan(0);
    expect(at(step + 1) - at(step)).toBeLessThan(at(step) - at(step - 1));
  }
});
