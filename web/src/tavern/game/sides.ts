import type { TableView } from "../../wire";

type Side = "near" | "left" | "far" | "right";

/** Where the seats lie, clockwise from the player's own, for each size of table. */
const SIDES: Record<number, Side[]> = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
  5: ["near", "left", "far", "far", "right"],
  6: ["near", "left", "left", "far", "right", "right"],
  7: ["near", "left", "left", "far", "far", "right", "right"],
  8: ["near", "left", "left", "far", "far", "far", "right", "right"],
};

/** An onlooker sees a duel from the side. */
const sidesOf = ({ seats, you }: TableView): Side[] =>
  you === null && seats.length === 2 ? ["left", "right"] : (SIDES[seats.length] ?? []);

const fromMine = ({ seats, you }: TableView, seat: number) =>
  (seat - (you ?? 0) + seats.length) % seats.length;

export function sideOf(view: TableView, seat: number): Side {
  return sidesOf(view)[fromMine(view, seat)] ?? "far";
}

/** How many places clockwise of its side's middle a seat is. */
export function alongSide(view: TableView, seat: number): number {
  const [sides, side] = [sidesOf(view), sideOf(view, seat)];
  return fromMine(view, seat) - (sides.indexOf(side) + sides.lastIndexOf(side)) / 2;
}
