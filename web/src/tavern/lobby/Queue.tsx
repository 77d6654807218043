import { t } from "../../locales/tavern";
import { listing } from "../../rules/games";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Name } from "../people/Name";
import { inLine, isPlaying, personOf } from "../people/people";
import { useTable } from "../visit/context";
import { resizing } from "./namedGames";

const MOST_SHOWN = 6;

/** Who is waiting for a seat, in order. The menu lists them all. */
export function Queue() {
  const { view } = useTable();
  const waiting = inLine(view);
  if (!waiting.length) return null;
  return (
    <section class="queue" aria-label={t("queue")}>
      <SeatEverybody />
      <h2>{t("nextUp")}</h2>
      <ol>
        {waiting.slice(0, MOST_SHOWN).map((person) => (
          <li key={person.id} class={person.id === view.me ? "mine" : ""}>
            <Avatar character={person.character} />
            <Name of={person} />
            {person.away && <small>{t("away")}</small>}
          </li>
        ))}
        {waiting.length > MOST_SHOWN && <li>+{waiting.length - MOST_SHOWN}</li>}
      </ol>
    </section>
  );
}

/** Between games, one tap makes the table big enough for the queue. */
function SeatEverybody() {
  const { view, ask } = useTable();
  // After a game, the queue is about to take the bots' seats in any case.
  const kept = view.seats.filter(
    (id) => view.phase === "lobby" || personOf(view, id)?.bot === null,
  );
  const everybody = kept.length + inLine(view).length;
  const players = Math.min(everybody, Math.max(...listing(view.game).players));
  if (!view.host || isPlaying(view) || players <= view.seats.length) return null;
  return (
    <Button class="seat-everybody" onClick={() => ask(resizing(view, players))}>
      {players === everybody ? t("seatEverybody") : t("seatMost", { players })}
    </Button>
  );
}
