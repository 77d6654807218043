import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { SideIcon } from "./SurvivalWheel";
import type { Side } from "../../wire";
import { handCovered } from "../../tavern/preferences";
import { useTable } from "../../tavern/visit/context";
import { MoveButton } from "../../tavern/game/MoveButton";

const SIDES: Side[] = ["balloon", "bomb"];

export function VoteControls() {
  const { view } = useTable();
  const chosen = handCovered.value ? null : view.vote;
  return (
    <div class="pair votes">
      {SIDES.map((side, index) => (
        <MoveButton
          key={side}
          class={`vote ${side} ${chosen === side ? "chosen" : ""}`}
          action="vote"
          move={{ do: "vote", for: side }}
          aria-keyshortcuts={String(index + 1)}
        >
          <SideIcon side={side} />
          <strong>{pieces(side)}</strong>
          <small>{chosen === side ? t("yourVote") : t(`${side}Means`)}</small>
        </MoveButton>
      ))}
    </div>
  );
}
