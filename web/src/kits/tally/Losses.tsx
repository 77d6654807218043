import "../counters.css";
import { pieces } from "../../locales/pieces";

export function Losses({ count }: { count: number }) {
  return (
    <span class="health counters" role="img" aria-label={pieces("roundsLost", { count })}>
      <Tankard />
      {count}
    </span>
  );
}

export function Tankard() {
  return (
    <svg class="tankard" viewBox="0 0 20 20" aria-hidden="true">
      <path d="M2 2h12v3h5v9h-5v4H2zM14 7.5v4h2.5v-4z" />
    </svg>
  );
}
