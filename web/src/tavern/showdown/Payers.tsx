import { Avatar, type Mood } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import type { LastRound } from "../../wire";
import { ICONS } from "../parts/icons";
import { isOut, playerAt } from "../people/people";
import { useTable } from "../visit/context";

const CROSS = "M7 7l10 10M17 7L7 17";

/** Several losers, who may pay too quickly to follow: each result stays here once it is shown. */
export function Payers({ last: { losers, paid }, landed }: { last: LastRound; landed: boolean }) {
  const { view } = useTable();
  const settled = landed ? paid : paid.slice(0, -1);
  return (
    <div class="payers" aria-hidden="true">
      {losers.map((seat, place) => {
        const lost = settled[place]?.lost;
        const mood: Mood = lost === 0 ? "glad" : lost && isOut(view, seat) ? "out" : "worried";
        return (
          <span key={seat} class={place === paid.length - 1 ? "paying" : ""}>
            <Avatar character={playerAt(view, seat).character} mood={mood} />
            {lost !== undefined && (
              <b class={lost ? "hit" : "spared"}>
                <Icon path={lost ? CROSS : ICONS.tick} />
              </b>
            )}
          </span>
        );
      })}
    </div>
  );
}
