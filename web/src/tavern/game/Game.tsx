import "./game.css";
import type { Said } from "../../kits/kit";
import { choosingKit, penaltyKit, roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { BestNose } from "../hunches/BestNose";
import { Invite } from "../lobby/Invite";
import { Queue } from "../lobby/Queue";
import { ICONS } from "../parts/icons";
import { Name } from "../people/Name";
import { moverAt, playerAt } from "../people/people";
import { handCovered } from "../preferences";
import { LookBack } from "../showdown/LookBack";
import { recap } from "../showdown/words";
import { useTable } from "../visit/context";
import { Board } from "./Board";
import { ClaimChip } from "./ClaimChip";
import { Dock } from "./Dock";

const CLAIMS_SHOWN = 6;

/** All of a round but its showdown. Only a wide screen shows the side panel. */
export function Game() {
  const { view } = useTable();
  return (
    <div class="game">
      <section class="room" aria-label={t("theTable")}>
        <Board />
        <Corners />
      </section>
      <div class="side">
        <History />
        <BestNose />
        <Queue />
        <Invite compact />
      </div>
      <Dock key={view.round} />
    </div>
  );
}

/** A round table leaves four corners free. */
function Corners() {
  const { view } = useTable();
  const [{ queue }, { Corner }] = [view, penaltyKit(view)];
  const covered = handCovered.value;
  return (
    <>
      {Corner && <Corner />}
      <LookBack />
      {view.you !== null && (
        <Button
          kind="quiet"
          class="corner cover"
          aria-label={t("coverHand")}
          title={t("coverHand")}
          aria-pressed={covered}
          onClick={() => {
            handCovered.value = !covered;
          }}
        >
          <Icon path={covered ? ICONS.eyeShut : ICONS.eye} />
        </Button>
      )}
      {queue.length > 0 && <p class="corner queued">{t("queueCount", { count: queue.length })}</p>}
    </>
  );
}

function History() {
  const { view } = useTable();
  const kit = roundKit(view);
  const said = kit.claims(view);
  const title = t(!said.length && view.last_round ? "lastRound" : "thisRound");
  const quiet = recap(view) || choosingKit(view)?.explained() || t("nothingYet");
  const mover = (each: Said) =>
    each === said.at(-1) ? moverAt(view, each.seat, view.claim_by) : playerAt(view, each.seat);
  return (
    <section class="history" aria-label={title}>
      <h2>{title}</h2>
      {!said.length && <p>{quiet}</p>}
      <ol>
        {said.slice(-CLAIMS_SHOWN).map((each) => (
          <li key={said.indexOf(each)}>
            <Avatar character={mover(each).character} />
            <Name of={mover(each)} />
            <ClaimChip kit={kit} said={each} />
          </li>
        ))}
      </ol>
    </section>
  );
}
