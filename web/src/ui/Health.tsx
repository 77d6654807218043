import "./pieces.css";
import { pieces } from "../locales/pieces";
import { HEART } from "./Card";

const HALVES = [
  "M0 19C-8 12-20 4-20-7c0-13 16-16 20-4l-4 9 7 7z",
  "M0-11c4-12 20-9 20 4C20 4 8 12 0 19L3 5l-7-7z",
];

type Props = {
  health: number;
  full: number;
  /** How many of the missing hearts are seen to break now. */
  breaking?: number;
};

/** Hearts: solid while they last, hollow once lost. `--heart` sets their size. */
export function Health({ health, full, breaking = 0 }: Props) {
  return (
    <span class="health" role="img" aria-label={pieces("health", { health, full })}>
      {Array.from({ length: full }, (_, index) => (
        <svg key={index} viewBox="-23 -22 46 44" aria-hidden="true">
          <path d={HEART} class={index < health ? "whole" : "lost"} />
          {index >= health &&
            index < health + breaking &&
            HALVES.map((half) => <path key={half} d={half} class="shard" />)}
        </svg>
      ))}
    </span>
  );
}
