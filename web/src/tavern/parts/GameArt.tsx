import type { FunctionComponent } from "preact";
import { Cup } from "../../kits/dice/Cup";
import { roundKit } from "../../kits/table";
import { listing } from "../../rules/games";
import { Card } from "../../ui/Card";
import { Die } from "../../ui/Die";
import type { TavernGame } from "../../wire";
import type { GameName } from "../lobby/namedGames";

type Pictured = TavernGame | GameName | "shake";

const plain = (game: TavernGame) => () => {
  const { Art } = roundKit(listing(game));
  return <Art />;
};

const PICTURES: Record<Pictured, FunctionComponent> = {
  cards: plain("cards"),
  sifter: plain("sifter"),
  "liars-dice": plain("liars-dice"),
  shake: () => (
    <>
      <Die face={6} decorative />
      <Die face={1} decorative />
    </>
  ),
  dudo: () => (
    <>
      <Die face={5} decorative />
      <Die face={3} state="dimmed" decorative />
    </>
  ),
  bar_dice: () => (
    <>
      <Cup />
      <Tankard />
    </>
  ),
  six_cups: () => (
    <>
      <Card card="devil" decorative />
      <Goblet />
    </>
  ),
};

export function GameArt({ game }: { game: Pictured }) {
  const Art = PICTURES[game];
  return (
    <span class="mode-art" aria-hidden="true">
      <Art />
    </span>
  );
}

function Tankard() {
  return (
    <svg width="2em" viewBox="0 0 40 46" aria-hidden="true">
      <path d="M28 17h8v17h-8" fill="none" stroke="var(--cream-shade)" stroke-width="4" />
      <rect x="3" y="10" width="26" height="35" rx="4" fill="var(--brass)" />
      <path d="M11 22v16M21 22v16" stroke="#b98630" stroke-width="3" stroke-linecap="round" />
      <path d="M3 16a6 6 0 012-11 8 8 0 0113-1 7 7 0 0111 12z" fill="var(--cream)" />
    </svg>
  );
}

function Goblet() {
  return (
    <svg width="1.7em" viewBox="0 0 34 46" aria-hidden="true">
      <path d="M2 6h30q0 19-12 22v10l8 7H6l8-7V28Q2 25 2 6z" fill="var(--brass)" />
      <ellipse
        cx="17"
        cy="6"
        rx="14"
        ry="4"
        fill="#7a2f8f"
        stroke="var(--brass)"
        stroke-width="2"
      />
    </svg>
  );
}
