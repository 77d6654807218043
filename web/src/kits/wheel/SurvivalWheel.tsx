import "../../ui/pieces.css";
import { pieces } from "../../locales/pieces";
import { Wheel } from "../../ui/Wheel";
import type { Payment, Side, Slices } from "../../wire";

export const SIDES: Side[] = ["balloon", "bomb"];

export const landing = ({ move }: Payment): Side => (move?.do === "spin" ? move.lands : "balloon");

/** Both are drawn round (0, 0), about 44 high. */
const ART = {
  balloon: () => (
    <>
      <path d="M0 13q-4 4 0 7t-1 6" fill="none" stroke="var(--cream)" stroke-width="1.4" />
      <path
        d="M0-21c17 0 17 22 2 31l2 4h-8l2-4c-15-9-15-31 2-31z"
        fill="var(--balloon-skin, var(--cream))"
      />
      <path d="M-8-9q0-6 6-8" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round" />
    </>
  ),
  bomb: () => (
    <>
      <path d="M5-10q3-9 9-7" fill="none" stroke="var(--cream-shade)" stroke-width="2" />
      <path d="M1-13l9 4-3 7-9-4z" fill="#4b3b48" />
      <circle cx="-1" cy="5" r="13.5" fill="#170c14" stroke="var(--bomb-edge, none)" />
      <path
        d="M-9 3q1-5 6-6"
        fill="none"
        stroke="#8d7c8a"
        stroke-width="2.4"
        stroke-linecap="round"
      />
      <path
        d="M15-24l1.5 4.5L21-21l-2.5 4 3.5 3-5 .5-1 4.5-2.5-4L9-13l3-4-2.5-4 4.5 1z"
        fill="#ffd76a"
      />
    </>
  ),
};

/** A balloon or a bomb, as decoration. `--side` sets its size. */
export function SideIcon({ side }: { side: Side }) {
  return (
    <svg class={`side-icon ${side}`} viewBox="-25 -25 50 52" aria-hidden="true">
      {ART[side]()}
    </svg>
  );
}

/** The slices in order round the wheel, with the bombs spread evenly. */
export function arrange({ balloons, bombs }: Slices): Side[] {
  const all = balloons + bombs;
  const bombsBefore = (index: number) => Math.floor((index * bombs) / all);
  return Array.from({ length: all }, (_, index) =>
    bombsBefore(index + 1) > bombsBefore(index) ? "bomb" : "balloon",
  );
}

function wheelInWords({ balloons, bombs }: Slices): string {
  return pieces("wheel", { balloons, bombs });
}

export function SliceCount({ slices, class: name }: { slices: Slices; class?: string }) {
  return (
    <span class={name} role="img" aria-label={wheelInWords(slices)}>
      <SideIcon side="balloon" />
      {slices.balloons} <SideIcon side="bomb" />
      {slices.bombs}
    </span>
  );
}

/** With more slices than this, their pictures shrink and move out to the rim. */
const ROOMY = 8;
const NARROW_SLICE = "translate(0 -12) scale(.76)";

type Props = {
  slices: Slices;
  /** `round` picks among the slices of that side, so that every screen lands on the same one. */
  spin?: { lands: Side; round: number; ms: number; elapsed?: number } | null;
  onTick?: () => void;
  onStop?: () => void;
};

/** The Tavern's wheel. The CSS variable `--wheel` sets its size. */
export function SurvivalWheel({ slices, spin, ...listeners }: Props) {
  const sides = arrange(slices);
  const landings = sides.flatMap((side, index) => (side === spin?.lands ? [index] : []));
  return (
    <Wheel
      slices={sides.map((side) => ({
        fill: side === "bomb" ? "#d6453a" : "var(--balloon)",
        content: <g transform={sides.length > ROOMY ? NARROW_SLICE : undefined}>{ART[side]()}</g>,
      }))}
      label={wheelInWords(slices)}
      spin={spin && { ...spin, id: spin.round, to: landings[spin.round % landings.length] ?? 0 }}
      {...listeners}
    />
  );
}
