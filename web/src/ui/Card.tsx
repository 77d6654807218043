import "./pieces.css";
import { pieces } from "../locales/pieces";
import type { Card as CardName } from "../wire";

const CAP =
  "M-14 12q0-16-8-14 8-12 17 2-2-12 5-19 7 7 5 19 9-14 17-2-8-2-8 14zM-15 15h30v5h-30z" +
  "M0-25a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM-22-2a3.5 3.5 0 100 7 3.5 3.5 0 000-7z" +
  "M22-2a3.5 3.5 0 100 7 3.5 3.5 0 000-7z";

/** Each card's sign, drawn round (0, 0) and about 44 across. */
const SIGNS: Record<CardName, string> = {
  hearts: "M0 19C-8 12-20 4-20-7c0-13 16-16 20-4 4-12 20-9 20 4C20 4 8 12 0 19z",
  spades:
    "M0-22C7-13 20-7 20 4c0 10-13 13-18 5q1 8 6 12H-8q5-4 6-12C-7 17-20 14-20 4-20-7-7-13 0-22z",
  royal: "M-18 11l-4-24 12 10L0-20 10-3l12-10-4 24zM-18 14h36v6h-36z",
  big_joker: CAP,
  small_joker: CAP,
  devil:
    "M-18-22q2 9 9 10a17 17 0 0118 0q7-1 9-10 4 12-2 19 3 17-16 25-19-8-16-25-6-7-2-19zM-10-2l2 6 6-1zM10-2L2 3l6 1zM-7 10q7 8 14 0z",
};

/** A suit's sign, as large as the text round it. */
export function SuitSign({ suit }: { suit: CardName }) {
  return (
    <svg class={`suit-sign ${suit}`} viewBox="-25 -25 50 50" aria-hidden="true">
      <path d={SIGNS[suit]} />
    </svg>
  );
}

type Props = {
  /** Without one, the card lies face down. */
  card?: CardName | null;
  /** A turned card is marked with a tick or a cross. */
  state?: "plain" | "true" | "false";
  decorative?: boolean;
};

/** The CSS variable `--card` sets its width. */
export function Card({ card, state = "plain", decorative = false }: Props) {
  if (!card) return <CardBack />;
  const name = pieces(card);
  return (
    <svg
      class={`card ${card}`}
      viewBox="0 0 70 100"
      role="img"
      aria-hidden={decorative}
      aria-label={state === "plain" ? name : pieces(`${state}Card`, { card: name })}
      data-card={card}
    >
      <rect width="70" height="100" rx="8" fill="var(--cream)" />
      <rect x="3.5" y="3.5" width="63" height="93" rx="5" class="card-rule" />
      <path d={SIGNS[card]} transform="translate(13 14) scale(.3)" />
      <path
        d={SIGNS[card]}
        transform={`translate(35 48) scale(${card === "small_joker" ? 0.8 : 1})`}
      />
      <text x="35" y="87">
        {card === "big_joker" || card === "small_joker" ? pieces(`${card}_face`) : name}
      </text>
      {state !== "plain" && (
        <g class={`card-mark ${state}`} transform="translate(62 8)">
          <circle r="13" />
          <path d={state === "true" ? "M-6 0l4 5 8-10" : "M-5-5L5 5M5-5L-5 5"} />
        </g>
      )}
    </svg>
  );
}

function CardBack() {
  return (
    <svg class="card" viewBox="0 0 70 100" aria-hidden="true">
      <rect width="70" height="100" rx="8" fill="var(--cream)" />
      <rect x="4" y="4" width="62" height="92" rx="5" fill="#74203c" />
      <path
        d="M9 9h52v82H9zM35 16l21 34-21 34-21-34z"
        fill="#5a162e"
        stroke="var(--brass)"
        stroke-width="1.2"
      />
      <path d="M22 50q13-13 26 0-13 13-26 0z" fill="var(--brass)" />
      <circle cx="35" cy="50" r="4.2" fill="#5a162e" />
    </svg>
  );
}
