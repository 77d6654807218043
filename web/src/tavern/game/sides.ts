import type { TableView } from "../../wire";

/** Where the seats lie, clockwise from the player's own, for each size of table. */
const SIDES: Record<number, string[]> = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
};

export function sideOf({ seats, you }: TableView, seat: number): string {
  return SIDES[seats.length]?.[(seat - (you ?? 0) + seats.length) % seats.length] ?? "far";
}
