import type { RoundKit, Said } from "../../kits/kit";

/** A bid or a play at a glance: a number, and a sign of what is claimed. */
export function ClaimChip({ kit, said }: { kit: RoundKit; said: Said }) {
  return (
    <span class="claim" role="img" aria-label={kit.claimInWords(said)}>
      {said.count}
      <span class="times">×</span>
      <kit.ClaimSign said={said} />
    </span>
  );
}
