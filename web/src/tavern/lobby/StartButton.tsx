import type { ComponentProps } from "preact";
import { Button } from "../../ui/Button";
import type { Refused } from "../net/api";
import { attempt } from "../parts/Toast";
import { useTable } from "../visit/context";

/** A second press, or a second host's, finds its wish granted, and that is no error. */
export function StartButton(props: ComponentProps<typeof Button>) {
  const { link } = useTable();
  const start = () =>
    link.ask({ type: "start" }).catch((refusal: Refused) => {
      if (refusal.code !== "game_running") throw refusal;
    });
  return <Button kind="primary" {...props} onClick={() => attempt(start())} />;
}
