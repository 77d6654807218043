import "./knock-out.css";
import { pieces } from "../../locales/pieces";
import { Candle } from "../../ui/Health";
import type { Payment, TableView } from "../../wire";
import { Figure } from "../people/Figure";
import { isOut, playerAt } from "../people/people";
import { useTable } from "../visit/context";
import type { Beat } from "./beat";
import { paymentInWords } from "./words";

const STAR = "M0-9l2.6 6L9-2.8 4 1.6l1.6 6.6L0 4.6l-5.6 3.6L-4 1.6l-5-4.4 6.4-.2z";
const STARS = ["14 26", "38 10", "66 12", "88 28"];

/** The payment that put somebody out, once the screen may say so. */
export function felled(view: TableView, beat: Beat): Payment | undefined {
  const payment = view.last_round?.paid.at(-1);
  return beat.sunkIn && payment && isOut(view, payment.seat) ? payment : undefined;
}

/** It fills the screen. A screen reader has been told already. */
export function KnockOut({ payment }: { payment: Payment }) {
  const { view } = useTable();
  return (
    <div class="knock-out" aria-hidden="true">
      <strong>{pieces("knockOut")}</strong>
      <div class="fallen">
        <Figure character={playerAt(view, payment.seat).character} mood="out" />
        <svg class="stars" viewBox="0 0 100 40" aria-hidden="true">
          {STARS.map((at) => (
            <path key={at} d={STAR} transform={`translate(${at}) scale(.7)`} />
          ))}
        </svg>
        <Candle state="snuffed" />
      </div>
      <p>{paymentInWords(view, payment)}</p>
    </div>
  );
}
