import "../counters.css";
import { pieces } from "../../locales/pieces";

/** The dice that a player still holds. `--heart` sets their size. */
export function DiceLeft({ left, full }: { left: number; full: number }) {
  return (
    <span class="health counters" role="img" aria-label={pieces("diceLeft", { count: left })}>
      {Array.from({ length: full }, (_, place) => (
        <svg key={place} class={place < left ? "" : "spent"} viewBox="0 0 16 16" aria-hidden="true">
          <rect x="1.5" y="1.5" width="13" height="13" rx="3.5" />
        </svg>
      ))}
    </span>
  );
}
