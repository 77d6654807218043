/** The view holds what a showdown cost before the drama has shown it. This says how far it has. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Payment } from "../../wire";

/** The payments and the reward that this pause is about, and whether their moment has come. */
export const Toll = createContext<{ payments: Payment[]; rewarded?: number; shown: boolean }>({
  payments: [],
  shown: true,
});

type SeatToll = { untold?: Payment; told?: Payment; reward?: "untold" | "told" };

export function useToll(seat: number): SeatToll {
  const { payments, rewarded, shown } = useContext(Toll);
  const state = shown ? "told" : "untold";
  return {
    [state]: payments.find((payment) => payment.seat === seat),
    reward: rewarded === seat ? state : undefined,
  };
}
