import "./board.css";
import { stageKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { useTable } from "../visit/context";
import { Seat } from "./Seat";
import { sideOf } from "./sides";

export function Board() {
  const { view } = useTable();
  const { Centre } = stageKit(view);
  return (
    <div class="board">
      <div class="felt" />
      <div class="centre">
        <Centre />
      </div>
      <ol class="seats" aria-label={t("seats")}>
        {view.seats.map((_, seat) => (
          <Seat key={seat} seat={seat} side={sideOf(view, seat)} />
        ))}
      </ol>
    </div>
  );
}
