import { SuitSign } from "../../ui/Card";
import { Die } from "../../ui/Die";
import type { Suit } from "../../wire";
import { claimInWords, type Said } from "../telling/words";

/** A bid or a play at a glance: a number, and a die or a suit. */
export function Claim({ said, suit }: { said: Omit<Said, "seat">; suit: Suit | null }) {
  return (
    <span class="claim" role="img" aria-label={claimInWords(said, suit)}>
      {said.count}
      <span class="times">×</span>
      {suit ? <SuitSign suit={suit} /> : <Die face={said.face ?? 1} decorative />}
    </span>
  );
}
