import type { ComponentProps } from "preact";
import { Button } from "../../ui/Button";
import type { Action, ClientMove } from "../../wire";
import { attempt } from "../parts/Toast";
import { useTable } from "../visit/context";

type Props = ComponentProps<typeof Button> & { action: Action; move: ClientMove | null };

/** It is always in its place, and keeps the focus, even while its move is not open. */
export function MoveButton({ action, move, ...rest }: Props) {
  const { view, link } = useTable();
  const open = move && view.can.includes(action) && !link.moving.value;
  return (
    <Button
      {...rest}
      data-action={action}
      aria-disabled={!open}
      onClick={() => {
        if (!open || link.moving.peek()) return;
        attempt(link.move(view.turn, move));
      }}
    />
  );
}
