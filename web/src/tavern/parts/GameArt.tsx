import { roundKit } from "../../kits/table";
import { listing } from "../../rules/games";
import { Die } from "../../ui/Die";
import type { TavernGame } from "../../wire";

export function GameArt({ game }: { game: TavernGame | "shake" }) {
  const Art = game === "shake" ? TwoDice : roundKit(listing(game)).Art;
  return (
    <span class="mode-art" aria-hidden="true">
      <Art />
    </span>
  );
}

function TwoDice() {
  return (
    <>
      <Die face={6} decorative />
      <Die face={1} decorative />
    </>
  );
}
