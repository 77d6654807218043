import { Button } from "../../ui/Button";
import { Name } from "./Name";
import type { Round } from "./round";
import { Token } from "./Token";

type Props = { round: Round; chosen?: number | null; onChoose: (seat: number) => void };

/** A button for each player. With `chosen`, even null, the choice stays marked. */
export function Seats({ round, chosen, onChoose }: Props) {
  return (
    <div class="seats">
      {round.hands.map((_, seat) => (
        <Button
          key={seat}
          aria-pressed={chosen === undefined ? undefined : seat === chosen}
          onClick={() => onChoose(seat)}
        >
          <Token seat={seat} />
          <Name seat={seat} />
        </Button>
      ))}
    </div>
  );
}
