import { initialOf } from "./names";

/** A seat's coloured counter. It decorates a name, and never stands in for one. */
export function Token({ seat }: { seat: number }) {
  return (
    <span class={`token seat-${seat}`} aria-hidden="true">
      {initialOf(seat)}
    </span>
  );
}
