import "./game.css";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { SideIcon, wheelInWords } from "../../kits/wheel/SurvivalWheel";
import { ICONS } from "../parts/icons";
import { Invite } from "../lobby/Invite";
import { Queue } from "../lobby/Queue";
import { handCovered } from "../preferences";
import { LookBack } from "../showdown/LookBack";
import { recap } from "../showdown/words";
import { useTable } from "../visit/context";
import { Name } from "../people/Name";
import { moverAt, playerAt } from "../people/people";
import { claims, type Said } from "../telling/words";
import { Board } from "./Board";
import { Claim } from "./Claim";
import { Dock } from "./Dock";

const CLAIMS_SHOWN = 6;

/** The vote and the turns. Only a wide screen shows the side panel. */
export function Game() {
  const { view } = useTable();
  return (
    <div class="game">
      <section class="room" aria-label={t("theTable")}>
        <Board />
        <Corners />
      </section>
      <div class="side">
        <Invite compact />
        <History />
        <Queue />
      </div>
      <Dock key={view.round} />
    </div>
  );
}

/** A round table leaves four corners free. */
function Corners() {
  const { view } = useTable();
  const { wheel, queue } = view;
  const covered = handCovered.value;
  return (
    <>
      {wheel && (
        <p class="corner wheel-count" role="img" aria-label={wheelInWords(wheel)}>
          <SideIcon side="balloon" />
          {wheel.balloons}
          <SideIcon side="bomb" />
          {wheel.bombs}
        </p>
      )}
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
  const said = claims(view);
  const title = t(!said.length && view.last_round ? "lastRound" : "thisRound");
  const quiet = recap(view) || t(view.phase === "vote" ? "voteExplained" : "nothingYet");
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
            <Claim said={each} suit={view.suit} />
          </li>
        ))}
      </ol>
    </section>
  );
}
