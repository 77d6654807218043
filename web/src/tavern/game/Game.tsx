import "./game.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { SideIcon, wheelInWords } from "../../ui/SurvivalWheel";
import { ICONS } from "../icons";
import { Invite } from "../lobby/Invite";
import { Queue } from "../lobby/Queue";
import { handCovered } from "../preferences";
import { Evidence } from "../showdown/Evidence";
import { useTable } from "../table/context";
import { characterAt, fullNameAt } from "../table/people";
import { claims, recap } from "../table/words";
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
  const { view, shared } = useTable();
  const [lookingBack, setLookingBack] = useState(false);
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
      {view.last_round && !shared && (
        <Button
          kind="quiet"
          class="corner look-back"
          aria-label={t("lastRound")}
          title={t("lastRound")}
          onClick={() => setLookingBack(true)}
        >
          <Icon path={ICONS.history} />
        </Button>
      )}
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
      {lookingBack && <LastRoundSheet onClose={() => setLookingBack(false)} />}
    </>
  );
}

export function LastRoundSheet({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const last = view.last_round;
  return (
    last && (
      <Sheet title={t("round", { round: last.round })} onClose={onClose}>
        <p>{recap(view)}</p>
        <Evidence last={last} />
      </Sheet>
    )
  );
}

function History() {
  const { view } = useTable();
  const said = claims(view);
  return (
    <section class="history" aria-label={t("thisRound")}>
      <h2>{t("thisRound")}</h2>
      {!said.length && <p class="muted">{t("nothingYet")}</p>}
      <ol>
        {said.slice(-CLAIMS_SHOWN).map((each) => (
          <li key={said.indexOf(each)}>
            <Avatar character={characterAt(view, each.seat)} />
            <bdi>{fullNameAt(view, each.seat)}</bdi>
            <Claim said={each} suit={view.suit} />
          </li>
        ))}
      </ol>
    </section>
  );
}
