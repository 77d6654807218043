import "./fairness.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { ICONS } from "../parts/icons";
import { cues } from "../telling/cues";
import { type Witnessed, witnessed } from "./ledger";
import { check } from "./witness";

function headline({ fault, unknown, salt }: Witnessed): string {
  if (fault === undefined) return t(unknown ? "fairUnknown" : "fairUnchecked");
  if (fault) return t("fairFailed");
  return t(salt ? "fairPassed" : "fairUnsalted");
}

function Report({ id, game, onClose }: { id: string; game: Witnessed; onClose: () => void }) {
  const { fault, unknown, salt, code, commitment } = game;
  return (
    <Sheet title={headline(game)} onClose={onClose}>
      {fault ? (
        <div class="alarm" role="alert">
          <Icon path={ICONS.warning} />
          <p>{t(`fault_${fault.kind}`, { round: fault.round ?? 0 })}</p>
          <p>{t("faultAdvice", { code })}</p>
        </div>
      ) : fault === null ? (
        <>
          <p>{t("fairHow")}</p>
          <h3>{t("fairProvesTitle")}</h3>
          <p>{t(salt ? "fairProves" : "fairProvesUnsalted")}</p>
          <h3>{t("fairLimitsTitle")}</h3>
          <p>{t("fairLimits")}</p>
        </>
      ) : (
        <p>{t(unknown ? "fairUnknownWhy" : "fairNoRecord")}</p>
      )}
      <dl class="evidence">
        <dt>{t("commitment")}</dt>
        <dd>{commitment}</dd>
        {salt && (
          <>
            <dt>{t("yourSalt")}</dt>
            <dd>{salt}</dd>
          </>
        )}
      </dl>
      {fault === undefined && !unknown ? (
        <Button onClick={() => check(id)}>{t("tryAgain")}</Button>
      ) : (
        <a class="button secondary" href={`api/games/${id}`} download={`bluffhouse-${id}.json`}>
          {t("saveRecord")}
        </a>
      )}
    </Sheet>
  );
}

/** The result of a game's check, if this browser saw the game. It opens the whole report. */
export function FairnessBadge({ id, earlier = false }: { id: string; earlier?: boolean }) {
  const [open, setOpen] = useState(false);
  const game = witnessed.entries.value[id];
  if (!game) return null;
  return (
    <>
      <Button
        kind={game.fault ? "danger" : "quiet"}
        class={`fairness ${game.fault === null ? "passed" : ""}`}
        onClick={() => setOpen(true)}
      >
        <Icon path={game.fault === null ? ICONS.shield : ICONS.warning} />
        <span>{earlier ? t("lastGameCheck", { result: headline(game) }) : headline(game)}</span>
      </Button>
      {open && <Report id={id} game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Breaks in, on any page, with a failed check that the player has not yet seen. */
export function FairnessAlarm() {
  const failed = Object.entries(witnessed.entries.value).find(([, it]) => it.fault && !it.told);
  useEffect(() => failed && cues.alarm(), [failed?.[0]]);
  if (!failed) return null;
  const [id, game] = failed;
  const close = () => witnessed.put(id, { ...game, told: true });
  return <Report key={id} id={id} game={game} onClose={close} />;
}
