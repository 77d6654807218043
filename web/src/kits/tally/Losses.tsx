import "../counters.css";
import "./losses.css";
import { pieces } from "../../locales/pieces";

export function Losses({ count, drinking }: { count: number; drinking?: boolean }) {
  return (
    <span
      class={drinking ? "health counters drinking" : "health counters"}
      role="img"
      aria-label={pieces("roundsLost", { count })}
    >
      <Tankard />
      {count}
    </span>
  );
}

export function Tankard() {
  return (
    <svg class="tankard" viewBox="0 0 20 20" aria-hidden="true">
      <path d="M2 5h12v2h5v9h-5v3H2zM14 9v5h3V9z" />
      <path d="M5.5 9v7m5-7v7" stroke="#9a6232" stroke-width="1.4" />
      <path d="M2 7a2.6 2.6 0 011-5 3.4 3.4 0 015.5 0A3.3 3.3 0 0114 7z" fill="var(--cream)" />
    </svg>
  );
}
