/** The secret vote that builds a round's wheel. */

import "./vote.css";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { MoveButton, readyMoves } from "../../tavern/game/MoveButton";
import { ICONS } from "../../tavern/parts/icons";
import { handCovered } from "../../tavern/preferences";
import { useTable } from "../../tavern/visit/context";
import { Icon } from "../../ui/Icon";
import { tune } from "../../ui/sound";
import type { PenaltyKit } from "../kit";
import { SIDES, SideIcon } from "./SurvivalWheel";

export const choosing: PenaltyKit["choosing"] = {
  Centre: Ballot,
  Stash: Voter,
  Controls: VoteButtons,
  prompt: (view) => t(view.offers.length ? "votePrompt" : "waitingForVotes"),
  explained: () => t("voteExplained"),
  guide: (view) => t(view.round === 1 ? "guide_vote" : "guide_voteAgain"),
  sound: () => tune([392, 523], 0.1),
};

function Ballot() {
  const { view } = useTable();
  const voters = view.health?.filter(Boolean).length ?? 0;
  return (
    <>
      <p class="caption">{t("secretVote")}</p>
      <p class="ballot">
        {SIDES.map((side) => (
          <SideIcon key={side} side={side} />
        ))}
      </p>
      <p class="footnote">{t("votesIn", { votes: voters - view.to_move.length, voters })}</p>
    </>
  );
}

function Voter({ seat }: { seat: number }) {
  const state = useTable().view.to_move.includes(seat) ? "voting" : "voted";
  return (
    <span class={`tag ${state}`} role="img" aria-label={t(state)}>
      {state === "voted" ? <Icon path={ICONS.tick} /> : "•••"}
    </span>
  );
}

function VoteButtons() {
  const { view } = useTable();
  const chosen = handCovered.value ? null : view.vote;
  return (
    <div class="pair votes">
      {SIDES.map((side, index) => (
        <MoveButton
          key={side}
          class={`vote ${side} ${chosen === side ? "chosen" : ""}`}
          action="vote"
          move={readyMoves(view, "vote").find((move) => move.do === "vote" && move.for === side)}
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
