import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { useTable } from "../table/context";
import { personOf } from "../table/people";

const MOST_SHOWN = 6;

/** Who is waiting for a seat, in order. The menu lists them all. */
export function Queue() {
  const { view } = useTable();
  const waiting = view.queue.flatMap((id) => personOf(view, id) ?? []);
  if (!waiting.length) return null;
  return (
    <section class="queue" aria-label={t("queue")}>
      <h2>{t("nextUp")}</h2>
      <ol>
        {waiting.slice(0, MOST_SHOWN).map(({ id, character, name }) => (
          <li key={id} class={id === view.me ? "mine" : ""}>
            <Avatar character={character} />
            <bdi>{name}</bdi>
          </li>
        ))}
        {waiting.length > MOST_SHOWN && <li>+{waiting.length - MOST_SHOWN}</li>}
      </ol>
    </section>
  );
}
