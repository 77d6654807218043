import { t } from "../../locales/tavern";
import { listed } from "../../ui/prose";
import { personOf, shortName } from "../people/people";
import { useTable } from "../visit/context";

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
