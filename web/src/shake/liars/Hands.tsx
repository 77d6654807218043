import { bonus, type Verdict } from "../../rules/verdict";
import { Die } from "../../ui/Die";
import { Name } from "./Name";
import type { Round } from "./round";
import { Token } from "./Token";

type Props = { round: Round; verdict: Verdict; counted: number; done: boolean };

/** Every hand, lit as far as the count has come. */
export function Hands({ round, verdict: { shown, losers }, counted, done }: Props) {
  const withWorth = shown.some(bonus);
  let before = 0;
  return (
    <ul class={`hands felt ${withWorth ? "with-worth" : ""}`} style={{ "--rows": shown.length }}>
      {shown.map((hand, seat) => {
        const reached = Math.min(Math.max(counted - before, 0), hand.worth);
        before += hand.worth;
        let matches = 0;
        const stateOf = (counts: boolean | undefined) => {
          if (!counts || !hand.worth) return counted || done ? "dimmed" : "plain";
          return ++matches <= reached ? "counted" : "plain";
        };
        return (
          <li key={seat} class={done && losers.includes(seat) ? "loser" : ""}>
            <Token seat={seat} />
            <Name seat={seat} />
            {round.hands[seat]?.map((die, at) => (
              <Die key={at} face={die} state={stateOf(hand.counted[at])} />
            ))}
            {withWorth && <span class={bonus(hand) ? "worth special" : "worth"}>+{reached}</span>}
          </li>
        );
      })}
    </ul>
  );
}
