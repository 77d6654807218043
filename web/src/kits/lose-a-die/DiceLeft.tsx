import "../counters.css";
import "./dice-left.css";
import { pieces } from "../../locales/pieces";

type Props = { left: number; full: number; change?: "forfeited" | "regained" };

/** The dice that a player still holds, and one that is seen to go or come. `--life` sizes them. */
export function DiceLeft({ left, full, change }: Props) {
  const changing = change && (change === "regained" ? left - 1 : left);
  return (
    <span class="health counters" role="img" aria-label={pieces("diceLeft", { count: left })}>
      {Array.from({ length: full }, (_, place) => (
        <svg key={place} viewBox="0 0 16 16" aria-hidden="true">
          <rect class="spent" x="2.5" y="2.5" width="11" height="11" rx="3" />
          {(place < left || place === changing) && (
            <g class={place === changing ? change : ""}>
              <rect x="1" y="1" width="14" height="14" rx="3.5" fill="var(--cream)" />
              {/* No die has this face, so it is not taken for part of a hand. */}
              <path d="M8 4l3.5 4L8 12 4.5 8z" fill="#b5852c" />
            </g>
          )}
        </svg>
      ))}
    </span>
  );
}
