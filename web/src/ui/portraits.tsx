/** The eight regulars of the tavern, each drawn on a 100 by 100 grid, less eyes and mouth. */

import type { ComponentChildren } from "preact";
import type { Character } from "../wire";

export type Portrait = {
  back: string;
  coat: string;
  paw: string;
  /** How far each eye is from the middle, and how far down. */
  eyes: [number, number];
  /** How far down the mouth is; null where a beak stands for it. */
  mouth: number | null;
  head: () => ComponentChildren;
};

const INK = "#24131f";
const CREAM = "#fbf3df";
const BRASS = "#e2b45a";

/** Draws the left half, and its reflection. */
function Both({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

export const PORTRAITS: Record<Character, Portrait> = {
  fox: {
    back: "#2f7f78",
    coat: "#5a2340",
    paw: "#f28a3c",
    eyes: [13, 51],
    mouth: 73,
    head: () => (
      <>
        <Both>
          <path d="M21 46Q13 24 20 8q17 6 25 22z" fill="#e0702a" />
          <path d="M25 36q-4-11-2-20 9 5 13 13z" fill="#4a2022" />
        </Both>
        <path
          d="M50 25q25 0 30 24l10 12Q70 82 50 85 30 82 10 61l10-12q5-24 30-24z"
          fill="#f28a3c"
        />
        <path d="M10 61q24-8 40 6 16-14 40-6Q70 82 50 85 30 82 10 61z" fill={CREAM} />
        <path d="M44 64q6-3 12 0-1 6-6 7-5-1-6-7z" fill={INK} />
      </>
    ),
  },
  owl: {
    back: "#4b5fa8",
    coat: "#6b4a30",
    paw: "#9a6b42",
    eyes: [15, 51],
    mouth: null,
    head: () => (
      <>
        <path
          d="M16 14q12 10 34 10t34-10q3 14-2 24 5 8 5 18 0 29-37 29T13 56q0-10 5-18-5-10-2-24z"
          fill="#9a6b42"
        />
        <Both>
          <circle cx="35" cy="52" r="17.5" fill="#f3dfb8" />
          <circle cx="35" cy="51" r="10" fill="#f5b73c" />
        </Both>
        <path d="M22 24q20 4 28 20 8-16 28-20-12 3-28 3t-28-3z" fill="#6f4829" />
        <path d="M50 56q8 5 0 20-8-15 0-20z" fill="#e07b2a" stroke="#e07b2a" stroke-width="3" />
        <path
          d="M65 37a14 14 0 100 28 14 14 0 000-28zm12 22q8 14-2 28"
          fill="none"
          stroke="#7a5410"
          stroke-width="2.2"
        />
      </>
    ),
  },
  bear: {
    back: "#d9a441",
    coat: "#1f5a48",
    paw: "#96603a",
    eyes: [14, 51],
    mouth: 72,
    head: () => (
      <>
        <Both>
          <circle cx="23" cy="31" r="12" fill="#7d4b2c" />
          <circle cx="23" cy="31" r="6" fill="#c9926a" />
        </Both>
        <ellipse cx="50" cy="56" rx="33" ry="29" fill="#96603a" />
        <ellipse cx="50" cy="69" rx="16" ry="13" fill="#ecd0a4" />
        <path d="M42 61q8-4 16 0-1 7-8 8-7-1-8-8z" fill={INK} />
        <g transform="rotate(8 50 28)">
          <path d="M35 28q0-19 15-19t15 19z" fill={INK} />
          <path d="M35 22h30v6H35z" fill="#c8372d" />
          <rect x="28" y="27" width="44" height="5" rx="2.5" fill={INK} />
        </g>
      </>
    ),
  },
  cat: {
    back: "#b8527a",
    coat: "#2b2140",
    paw: "#f6eee2",
    eyes: [14, 52],
    mouth: 69,
    head: () => (
      <>
        <Both>
          <path d="M18 50Q14 26 21 13q15 4 23 17z" fill="#ece2d6" />
          <path d="M23 36q-1-9 1-16 8 4 12 11z" fill="#f09aa6" />
        </Both>
        <ellipse cx="50" cy="55" rx="34" ry="28" fill="#f6eee2" />
        <path d="M54 27q24 2 29 22-6 14-20 13-13-8-9-35z" fill="#e3a45c" />
        <path d="M46 62h8l-4 5z" fill="#d9607a" stroke="#d9607a" stroke-width="2" />
        <Both>
          <path d="M30 64L9 61m21 8l-19 4" stroke={INK} stroke-width="1.4" />
          <path d="M50 88l-15-7v15z" fill={BRASS} />
        </Both>
        <circle cx="50" cy="88" r="3.6" fill="#b5852c" />
      </>
    ),
  },
  frog: {
    back: "#7a4fa3",
    coat: "#b8382e",
    paw: "#6fbf55",
    eyes: [19, 37],
    mouth: 65,
    head: () => (
      <>
        <path d="M40 36l-2-21 7 7 5-11 5 11 7-7-2 21z" fill={BRASS} />
        <ellipse cx="50" cy="60" rx="38" ry="25" fill="#6fbf55" />
        <path d="M14 68q36 12 72 0-9 17-36 17T14 68z" fill="#d6ec9c" />
        <Both>
          <circle cx="31" cy="37" r="14" fill="#6fbf55" />
          <circle cx="31" cy="37" r="9.5" fill={CREAM} />
          <circle cx="46" cy="55" r="1.4" fill={INK} />
          <ellipse cx="24" cy="61" rx="6" ry="4" fill="#f0a070" />
        </Both>
      </>
    ),
  },
  rabbit: {
    back: "#3f8fc0",
    coat: "#d9803a",
    paw: "#f7f0f5",
    eyes: [12, 57],
    mouth: 73,
    head: () => (
      <>
        <path d="M34 44Q22 12 34 4q15 4 13 38z" fill="#e9dfea" />
        <path d="M38 38q-7-19-3-26 7 6 7 26z" fill="#f09aa6" />
        <path d="M53 42q0-28 15-31 15 2 18 20-10 2-16-7 0 10-4 20z" fill="#e9dfea" />
        <path d="M58 38q0-16 8-20 0 10-4 20z" fill="#f09aa6" />
        <path d="M50 35q24 0 27 25 7 25-27 25T23 60q3-25 27-25z" fill="#f7f0f5" />
        <Both>
          <ellipse cx="31" cy="68" rx="5" ry="3.5" fill="#f6bcc2" />
        </Both>
        <path d="M46 65q4-2 8 0-1 4-4 5-3-1-4-5z" fill="#d9607a" />
        <path d="M46 76h8v6h-8zm4 0v6" fill="#fff" stroke={INK} stroke-width="1.2" />
      </>
    ),
  },
  raccoon: {
    back: "#d2643c",
    coat: "#27405e",
    paw: "#9b97a3",
    eyes: [15, 52],
    mouth: 73,
    head: () => (
      <>
        <Both>
          <path d="M19 44Q12 22 23 15q14 3 19 15z" fill="#e8e2de" />
          <path d="M23 37q-3-11 2-16 8 3 11 10z" fill="#3b3342" />
        </Both>
        <path d="M50 26q27 0 32 22l9 14Q72 84 50 84T9 62l9-14q5-22 32-22z" fill="#9b97a3" />
        <Both>
          <path d="M50 46Q34 30 16 50L11 61q20 10 39 0z" fill="#e8e2de" />
          <path d="M50 50Q34 36 19 52l-5 9q20 9 36-3z" fill="#3b3342" />
          <circle cx="35" cy="52" r="8" fill={CREAM} />
        </Both>
        <ellipse cx="50" cy="71" rx="15" ry="12" fill={CREAM} />
        <path d="M44 63q6-3 12 0-1 6-6 7-5-1-6-7z" fill={INK} />
      </>
    ),
  },
  boar: {
    back: "#7d9a48",
    coat: "#40302c",
    paw: "#a9746a",
    eyes: [15, 48],
    mouth: 77,
    head: () => (
      <>
        <Both>
          <path d="M22 46Q8 34 11 19q17 0 27 13z" fill="#8a5a52" />
          <path d="M22 38q-6-6-6-14 9 2 14 8z" fill="#e39a94" />
        </Both>
        <path d="M50 25q27 0 32 28 8 33-32 33T18 53q5-28 32-28z" fill="#a9746a" />
        <path d="M39 30l-1-15 7 5 5-12 5 12 7-5-1 15-11 9z" fill="#4a2c2c" />
        <ellipse cx="50" cy="64" rx="14" ry="10" fill="#f0aaa0" />
        <Both>
          <ellipse cx="45" cy="64" rx="2.4" ry="3.8" fill="#5a2c2c" />
          <path d="M37 78q-14-1-13-20 5 10 14 12z" fill={CREAM} />
        </Both>
        <circle cx="83" cy="41" r="4.5" fill="none" stroke={BRASS} stroke-width="2.4" />
      </>
    ),
  },
};
