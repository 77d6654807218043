import { t } from "../../locales/tavern";
import { useTable } from "../visit/context";
import { MoveButton } from "./MoveButton";
import { useTimeLeft } from "./Timer";

export function Challenges() {
  const { view } = useTable();
  return (
    <div class="pair">
      <MoveButton
        kind="danger"
        class="strong two-lines"
        action="strong"
        move={{ do: "challenge", strong: true }}
        aria-keyshortcuts="S"
      >
        {t("strongChallenge")}
        <small>
          {t("strongStakes")}
          <StrongTime />
        </small>
      </MoveButton>
      <MoveButton
        class={view.held ? "challenge held" : "challenge"}
        action="challenge"
        move={{ do: "challenge", strong: false }}
        aria-keyshortcuts="C"
      >
        {t("challenge")}
      </MoveButton>
    </div>
  );
}

/** Hidden from a screen reader, which would read the button again at every tick. */
function StrongTime() {
  const { view } = useTable();
  const left = useTimeLeft(view.can.includes("strong") ? view.strong_ms_left : null);
  if (left === null) return null;
  return <span aria-hidden="true"> · {t("seconds", { seconds: Math.ceil(left / 1000) })}</span>;
}
