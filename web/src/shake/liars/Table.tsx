import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import type { Round } from "./round";
import { Token } from "./Token";

export const EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4";

type Props = { round: Round; active: number; children: ComponentChildren };

/** The felt with everybody round it, clockwise from the top. */
export function Table({ round: { looks }, active, children }: Props) {
  return (
    <div class="table felt">
      {looks.map((times, seat) => {
        const angle = (2 * Math.PI * seat) / looks.length;
        const style = {
          left: `${50 + 51 * Math.sin(angle)}%`,
          top: `${50 - 51 * Math.cos(angle)}%`,
        };
        return (
          <span key={seat} class={seat === active ? "place active" : "place"} style={style}>
            <Token seat={seat} />
            {times > 1 && <Icon path={EYE} />}
          </span>
        );
      })}
      {children}
    </div>
  );
}
