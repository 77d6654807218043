import type { PenaltyKit } from "../../kits/kit";
import type { Payment } from "../../wire";
import { Figure } from "../people/Figure";
import { about, isOut, playerAt } from "../people/people";
import { useTable } from "../visit/context";

type Props = { kit: PenaltyKit; payment: Payment; landed: boolean };

/** Whose luck is being tried. The view already holds the result, which waits until `landed`. */
export function Loser({ kit, payment, landed }: Props) {
  const { view } = useTable();
  const [loser, out] = [playerAt(view, payment.seat), isOut(view, payment.seat)];
  const mood = landed && out ? "out" : landed && !payment.lost ? "glad" : "worried";
  return (
    <div class="loser">
      <Figure character={loser.character} mood={mood} />
      <p>
        {landed ? kit.paidInWords(about(view, loser), payment, out) : kit.owes(about(view, loser))}
      </p>
      <kit.Standing seat={payment.seat} />
    </div>
  );
}
