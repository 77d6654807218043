import { Losses } from "../../kits/tally/Losses";
import { pieces } from "../../locales/pieces";
import { Figure } from "../people/Figure";
import { Name } from "../people/Name";
import { playerAt } from "../people/people";
import { useTable } from "../visit/context";

/** Everybody but the winner, in the order in which they finished. */
export function Places() {
  const { view } = useTable();
  const ranked = (view.places ?? [])
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place);
  if (!ranked.length) return null;
  return (
    <ol class="runners-up" aria-label={pieces("places")}>
      {ranked.slice(1).map(({ place, seat }) => (
        <li key={seat}>
          <Figure character={playerAt(view, seat).character} />
          <b role="img" aria-label={pieces("place", { place })}>
            {place}
          </b>
          <Name of={playerAt(view, seat)} />
          {view.losses && <Losses count={view.losses[seat] ?? 0} />}
        </li>
      ))}
    </ol>
  );
}
