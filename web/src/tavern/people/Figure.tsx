import "./figure.css";
import { type Actor, DROP, Head } from "../../ui/Avatar";
import { PORTRAITS } from "../../ui/portraits";

const MIRROR = "matrix(-1 0 0 1 100 0)";

/** A character from the table up, who acts its mood out. `--avatar` sets its size. */
export function Figure({ character, mood = "calm" }: Actor) {
  const { back, coat, paw } = PORTRAITS[character];
  const arm = (which: string) => (
    <g class={`arm ${which}`}>
      <path d="M21 92L11 105" stroke="#24131f55" stroke-width="18" stroke-linecap="round" />
      <path d="M21 92L11 105" stroke={back} stroke-width="15" stroke-linecap="round" />
      <circle cx="10" cy="108" r="9.5" fill={paw} stroke="#24131f77" stroke-width="1.2" />
      <path d="M7 112v4m6-4v4" stroke="#24131f99" stroke-width="1.4" stroke-linecap="round" />
    </g>
  );
  return (
    <svg class={`avatar figure ${mood}`} viewBox="-7 2 114 114" aria-hidden="true">
      <path d="M15 116V98q0-22 35-22t35 22v18z" fill={back} />
      <path d="M25 116V83l12-6 13 26 13-26 12 6v33z" fill={coat} />
      <path d="M37 77h26l-13 26z" fill="var(--cream)" />
      <circle cx="50" cy="109" r="2.2" fill="var(--brass)" />
      <Head character={character} mood={mood} />
      {mood === "worried" && (
        <g transform="matrix(-.8 0 0 .8 82 14)">
          <path class="sweat" d={DROP} />
        </g>
      )}
      {arm("leading")}
      <g transform={MIRROR}>{arm("other")}</g>
    </svg>
  );
}
