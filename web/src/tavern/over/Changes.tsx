import { t } from "../../locales/tavern";
import { useTable } from "../table/context";
import { personOf, shortName } from "../table/people";
import { listed } from "../table/words";

/** Who a rematch would bring in, and who would give way. */
export function Changes() {
  const { view } = useTable();
  const named = (ids: number[]) =>
    ids.flatMap((id) => personOf(view, id) ?? []).map((person) => shortName(view, person));
  const coming = named(view.next_up);
  const going = named(view.sitting_out);
  if (!coming.length) return null;
  const values = { coming: listed(coming), going: listed(going) };
  return <p class="changes">{t(going.length ? "rematchSwaps" : "rematchSeats", values)}</p>;
}
