import { common } from "../locales/common";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { muted } from "./sound";

const SPEAKER = "M3 9.5v5h3.5L11 19V5L6.5 9.5z";

export function MuteButton() {
  return (
    <Button
      kind="quiet"
      aria-label={common("mute")}
      aria-pressed={muted.value}
      onClick={() => {
        muted.value = !muted.value;
      }}
    >
      <Icon
        path={
          SPEAKER + (muted.value ? "M16 9l5 6M21 9l-5 6" : "M15 9a4 4 0 010 6M18 6a8 8 0 010 12")
        }
      />
    </Button>
  );
}
