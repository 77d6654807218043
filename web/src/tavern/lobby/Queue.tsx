import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Name } from "../people/Name";
import { inLine } from "../people/people";
import { useTable } from "../visit/context";

const MOST_SHOWN = 6;

/** Who is waiting for a seat, in order. The menu lists them all. */
export function Queue() {
  const { view } = useTable();
  const waiting = inLine(view);
  if (!waiting.length) return null;
  return (
    <section class="queue" aria-label={t("queue")}>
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
