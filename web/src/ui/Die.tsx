import { common } from "../locales/common";

/** Each face's pips, as cells of a 3 by 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

type Props = {
  face: number;
  /** A counted die has a ring and a dimmed one shrinks, so neither rests on colour. */
  state?: "plain" | "counted" | "dimmed";
  /** For a die whose meaning the text beside it already gives. */
  decorative?: boolean;
};

/** The CSS variable `--die` sets its size. */
export function Die({ face, state = "plain", decorative = false }: Props) {
  return (
    <svg
      class={`die ${state}`}
      viewBox="0 0 100 100"
      role="img"
      aria-hidden={decorative}
      aria-label={state === "counted" ? common("dieCounted", { face }) : String(face)}
      data-face={face}
    >
      {state === "counted" && (
        <rect
          x="-3"
          y="-3"
          width="106"
          height="106"
          rx="27"
          fill="var(--ink)"
          stroke="var(--brass)"
          stroke-width="7"
        />
      )}
      <rect x="4" y="8" width="92" height="88" rx="20" fill="var(--cream-shade)" />
      <rect x="4" y="4" width="92" height="86" rx="20" fill="var(--cream)" />
      {PIPS[face - 1]?.map((cell) => (
        <circle
          key={cell}
          cx={27 + 23 * (cell % 3)}
          cy={24 + 23 * Math.floor(cell / 3)}
          r={face === 1 ? 14 : 8.5}
          fill={face === 1 ? "var(--danger)" : "var(--ink)"}
        />
      ))}
    </svg>
  );
}
