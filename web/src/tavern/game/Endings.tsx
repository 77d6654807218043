import type { CallKind } from "../../kits/kit";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import type { Action, TableView } from "../../wire";
import { useTable } from "../visit/context";
import { MoveButton, readyMoves } from "./MoveButton";
import { useTimeLeft } from "./Timer";

/** The buttons that may end a round in this game. Each is open while the view offers its move. */
export function Endings() {
  const { view } = useTable();
  return (
    <div class="pair endings">
      {view.endings.map((action) => (
        <MoveButton
          key={action}
          action={action}
          move={readyMoves(view, action)[0]}
          {...looks(view, action)}
        />
      ))}
    </div>
  );
}

function looks(view: TableView, ending: Action) {
  if (ending === "strong") {
    const children = (
      <>
        {t("strongChallenge")}
        <small>
          {t("strongStakes")}
          <StrongTime />
        </small>
      </>
    );
    return {
      kind: "danger",
      class: "strong two-lines",
      "aria-keyshortcuts": "S",
      children,
    } as const;
  }
  if (ending === "challenge") {
    return {
      class: view.held ? "challenge held" : "challenge",
      "aria-keyshortcuts": "C",
      children: t("challenge"),
    };
  }
  return { class: "call", "aria-keyshortcuts": "X", children: pieces(ending as CallKind) };
}

/** Hidden from a screen reader, which would read the button again at every tick. */
function StrongTime() {
  const { view } = useTable();
  const left = useTimeLeft(readyMoves(view, "strong").length ? view.strong_ms_left : null);
  if (left === null) return null;
  return <span aria-hidden="true"> · {t("seconds", { seconds: Math.ceil(left / 1000) })}</span>;
}
