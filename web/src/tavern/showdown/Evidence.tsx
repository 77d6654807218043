import "../../kits/evidence.css";
import { Card } from "../../ui/Card";
import { Die } from "../../ui/Die";
import type { LastRound } from "../../wire";
import { Cup } from "../parts/GameArt";
import { useTable } from "../visit/context";
import { Name } from "../people/Name";
import { Portrait } from "../people/Portrait";
import { playerAt } from "../people/people";
import type { Beat } from "./beat";

type Props = { last: LastRound; beat?: Beat };

/** What a challenge showed: as far as the beat has come, or with none, all of it. */
export function Evidence(props: Props) {
  return props.last.cards ? <TurnedCards {...props} /> : <AllDice {...props} />;
}

function TurnedCards({ last, beat }: Props) {
  const cards = (last.cards ?? []).map((card, place) => ({ card, real: last.true_cards?.[place] }));
  // The lie comes last, or there would be no suspense in the rest.
  cards.sort((a, b) => Number(b.real) - Number(a.real));
  return (
    <div class="turned">
      {cards.map(({ card, real }, place) =>
        !beat || place < beat.shown ? (
          <span key={`up ${place}`} class="flipped">
            <Card card={card} state={real ? "true" : "false"} />
          </span>
        ) : (
          <span key={`down ${place}`}>
            <Card />
          </span>
        ),
      )}
    </div>
  );
}

function AllDice({ last, beat }: Props) {
  const { view } = useTable();
  const counting = beat?.step === "challenge" || beat?.step === "count";
  let found = 0;
  const state = (counts?: boolean) => {
    if (counts && (!beat || ++found <= beat.shown)) return "counted";
    return counting ? "plain" : "dimmed";
  };
  return (
    <ul class="all-dice">
      {last.hands?.map(
        (hand, seat) =>
          hand.length > 0 && (
            <li key={seat} style={{ "--place": seat }}>
              <Portrait of={playerAt(view, seat)} />
              <Name of={playerAt(view, seat)} />
              <span class="row">
                {(hand as number[]).map((face, place) => (
                  <Die key={place} face={face} state={state(last.counted?.[seat]?.[place])} />
                ))}
                {counting && <Cup />}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}
