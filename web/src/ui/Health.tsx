import "./pieces.css";
import { pieces } from "../locales/pieces";

type Props = {
  health: number;
  full: number;
  /** How many of the dark candles are seen to go out now. */
  snuffing?: number;
};

/** Candles: lit while they last, hollow stubs once lost. `--life` sets their width. */
export function Health({ health, full, snuffing = 0 }: Props) {
  return (
    <span class="health" role="img" aria-label={pieces("health", { health, full })}>
      {Array.from({ length: full }, (_, index) => (
        <Candle
          key={index}
          state={index < health ? "lit" : index < health + snuffing ? "snuffed" : "dark"}
        />
      ))}
    </span>
  );
}

export function Candle({ state }: { state: "lit" | "snuffed" | "dark" }) {
  return (
    <svg class={`candle ${state}`} viewBox="0 0 20 26" aria-hidden="true">
      {state === "lit" ? (
        <path d="M4 15h12v9.5q-6 2-12 0z" fill="var(--cream)" />
      ) : (
        <path class="stub" d="M5 19h10v5.5H5zm5 0v-4" />
      )}
      {state === "snuffed" && <path class="smoke" d="M10 12q-4-3 0-6t0-6" />}
      {state !== "dark" && (
        <g class="flame">
          <path d="M10.5-1c1 4 5.5 6 5.5 10a6 5.5 0 01-12 0c0-4 4.5-5 6.5-10z" fill="#ffa52e" />
          <path d="M10 6c1 2 3 3 3 5a3 3 0 01-6 0c0-2 2-3 3-5z" fill="#fff3b8" />
        </g>
      )}
    </svg>
  );
}
