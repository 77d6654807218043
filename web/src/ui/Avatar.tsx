import "./pieces.css";
import type { Character } from "../wire";
import { PORTRAITS } from "./portraits";

export const CHARACTERS = Object.keys(PORTRAITS) as Character[];

export type Mood = "calm" | "glad" | "sly" | "pondering" | "worried" | "fierce" | "out";

/** Eyes are drawn round (0, 0) with the nose to the right; `other` is for an uneven pair. */
type Expression = { open: boolean; eye: string; other?: string; mouth: string; gaping?: boolean };

const EXPRESSIONS: Record<Mood, Expression> = {
  calm: { open: true, eye: "", mouth: "M-6 0q6 5 12 0" },
  glad: { open: false, eye: "M-5 2q5-8 10 0", mouth: "M-8-1h16q-1 10-8 10t-8-10z", gaping: true },
  sly: { open: true, eye: "M-7-6l13 3", other: "M-6-10q6-5 12-1", mouth: "M-6 3q7 1 13-4" },
  pondering: { open: true, eye: "M-5-9h10", other: "M-5-11q5-4 10 0", mouth: "M-2 2h8" },
  worried: { open: true, eye: "M-6-7l10-5", mouth: "M-8 3q2-4 5-1t6 0 5 1" },
  fierce: { open: true, eye: "M-7-11l14 7", mouth: "M-8 7q0-9 8-9t8 9z", gaping: true },
  out: { open: false, eye: "M-4-4l8 8m0-8l-8 8", mouth: "M-6 4q6-5 12 0" },
};

export const DROP = "M78 26q9 12 5 17-5 4-9-1-2-5 4-16z";

export type Actor = { character: Character; mood?: Mood };

/** A character's face. It is decoration: a name goes with it. `--avatar` sets its size. */
export function Avatar({ character, mood = "calm" }: Actor) {
  const { back, coat } = PORTRAITS[character];
  return (
    <svg class={`avatar ${mood}`} viewBox="0 0 100 100" aria-hidden="true">
      <path d="M0 0h100v100H0z" fill={back} />
      <ellipse cx="50" cy="104" rx="36" ry="26" fill={coat} />
      <Head character={character} mood={mood} />
    </svg>
  );
}

export function Head({ character, mood }: Required<Actor>) {
  const { eyes, mouth, head } = PORTRAITS[character];
  const face = EXPRESSIONS[mood];
  const [apart, down] = eyes;
  return (
    <g class="head">
      {head()}
      <g class="avatar-face">
        {[1, -1].map((side) => (
          <g key={side} transform={`translate(${50 - side * apart} ${down}) scale(${side} 1)`}>
            {face.open && (
              <g class="avatar-eye">
                <ellipse rx="4.2" ry="5" fill="#24131f" />
                <circle cx={side * 1.3} cy="-1.8" r="1.5" fill="#fff" />
              </g>
            )}
            <path d={(side < 0 && face.other) || face.eye} />
          </g>
        ))}
        {mouth && (
          <path
            d={face.mouth}
            transform={`translate(50 ${mouth})`}
            class={face.gaping ? "gaping" : ""}
          />
        )}
      </g>
      {mood === "worried" && <path class="sweat" d={DROP} />}
    </g>
  );
}
