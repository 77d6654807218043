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

type OwnMove = ClientMove & { seat?: number };

/** Makes a move in the turn that is on show, unless one is already on its way. */
export function useMove(): (move: OwnMove) => void {
  const { view, link } = useTable();
  return ({ seat: _, ...move }) => {
    if (!link.moving.peek()) attempt(link.move(view.turn, move));
  };
}

type Props = ComponentProps<typeof Button> & { action: Action; move?: OwnMove };

/** It is always in its place, and keeps the focus, even while it has no move to make. */
export function MoveButton({ action, move, ...rest }: Props) {
  const [{ link }, make] = [useTable(), useMove()];
  return (
    <Button
      {...rest}
      data-action={action}
      aria-disabled={!move || link.moving.value}
      onClick={() => move && make(move)}
    />
  );
}
