import "./board.css";
import { stageKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { useTable } from "../visit/context";
import { Seat } from "./Seat";

/** Any more, and two share a side of the table. */
const MOST_AT_EASE = 4;

export function Board() {
  const { view } = useTable();
  const { Centre } = stageKit(view);
  return (
    <div class={view.seats.length > MOST_AT_EASE ? "board crowded" : "board"}>
      <div class="felt" />
      <div class="centre">
        <Centre />
      </div>
      <ol class="seats" aria-label={t("seats")}>
        {view.seats.map((_, seat) => (
          <Seat key={seat} seat={seat} />
        ))}
      </ol>
    </div>
  );
}
