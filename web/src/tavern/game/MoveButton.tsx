import type { ComponentProps } from "preact";
import { Button } from "../../ui/Button";
import type { Action, ClientMove, SeatMove, TableView } from "../../wire";
import { attempt } from "../parts/Toast";
import { useTable } from "../visit/context";

/** The moves that the view offers under this name, ready to be made. */
export function readyMoves({ offers }: TableView, name: Action): SeatMove[] {
  return offers.flatMap((offer) =>
    offer.action === "button" && offer.name === name ? offer.move : [],
  );
}

type Props = ComponentProps<typeof Button> & {
  action: Action;
  move?: ClientMove & { seat?: number };
};

/** It is always in its place, and keeps the focus, even while it has no move to make. */
export function MoveButton({ action, move, ...rest }: Props) {
  const { view, link } = useTable();
  const send = () => {
    if (!move || link.moving.peek()) return;
    const { seat: _, ...own } = move;
    attempt(link.move(view.turn, own));
  };
  return (
    <Button
      {...rest}
      data-action={action}
      aria-disabled={!move || link.moving.value}
      onClick={send}
    />
  );
}
