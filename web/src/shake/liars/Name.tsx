import { evening } from "./game";
import { nameOf } from "./names";

/** Even the narrowest place shows so many letters. */
const ALWAYS_SHOWN = 3;

/** Where a name starts to differ from the one most like it, or 0 if its first letters do. */
function tellingPart(letters: string[], others: string[][]): number {
  const shared = others.map((other) => letters.findIndex((letter, at) => letter !== other[at]));
  const from = Math.max(...shared);
  return from >= ALWAYS_SHOWN ? from : 0;
}

/** A name in a place that may be too narrow. What is cut is never what tells two players apart. */
export function Name({ seat }: { seat: number }) {
  const letters = [...nameOf(seat)];
  const others = evening.value.players.map((_, other) => [...nameOf(other)]);
  const number = letters.join("").match(/\d+$/)?.[0] ?? "";
  const beforeNumber = letters.length - number.length;
  const cut = Math.min(tellingPart(letters, others) || beforeNumber, beforeNumber);
  return (
    <span class="name" dir="auto">
      <span>{letters.slice(0, cut).join("")}</span>
      {cut < letters.length && <span class="telling">{letters.slice(cut).join("")}</span>}
    </span>
  );
}
