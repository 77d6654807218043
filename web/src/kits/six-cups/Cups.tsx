import "../counters.css";
import "./cups.css";
import { pieces } from "../../locales/pieces";
import { CUPS } from "../../rules/fairness/penalties";

export function Goblet({ state = "" }: { state?: string }) {
  return (
    <svg class={`goblet ${state}`} viewBox="0 0 16 22" aria-hidden="true">
      <path d="M1 1h14c0 7-2 10-6 11v6l4 3H3l4-3v-6C3 11 1 8 1 1z" />
    </svg>
  );
}

/** The cups that a player has left. `--life` sets their size. */
export function Cups({ left }: { left: number }) {
  return (
    <span class="health counters" role="img" aria-label={pieces("cupsLeft", { count: left })}>
      {Array.from({ length: CUPS }, (_, place) => (
        <Goblet key={place} state={place < left ? "" : "spent"} />
      ))}
    </span>
  );
}
