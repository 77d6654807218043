import "./over.css";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { SuitSign } from "../../ui/Card";
import { FairnessBadge } from "../fairness/Fairness";
import { recordId } from "../fairness/witness";
import { Invite } from "../lobby/Invite";
import { WaitingForHost } from "../lobby/Lobby";
import { Queue } from "../lobby/Queue";
import { Burst } from "../showdown/Burst";
import { LookBack } from "../showdown/LookBack";
import { useTable } from "../table/context";
import { characterAt } from "../table/people";
import { outcome } from "../table/words";
import { Honours } from "./Honours";

const MOST_SCORES = 6;

export function Over() {
  const { view, shared, ask } = useTable();
  const id = recordId(view) ?? "";
  return (
    <div class="over">
      <div class="half">
        <section class="winner" aria-labelledby="outcome">
          {view.winner !== null && (
            <span class="crowned">
              <Burst kind="confetti" />
              <Avatar character={characterAt(view, view.winner)} mood="glad" />
              <SuitSign suit="royal" />
            </span>
          )}
          <h2 id="outcome" tabIndex={-1} data-start>
            {outcome(view)}
          </h2>
          <LookBack />
        </section>
        <Score />
      </div>
      <div class="half">
        <Honours id={id} />
        <div class="next">
          <Queue />
          {shared ? <Invite compact /> : <FairnessBadge id={id} />}
          {view.host ? (
            <Button kind="primary" onClick={() => ask({ type: "start" })}>
              {t("rematch")}
            </Button>
          ) : (
            <WaitingForHost />
          )}
          {(view.host || !shared) && (
            <div class="pair">
              <a class="button secondary" href={`g/${id}`} target="_blank" rel="noopener">
                {t("replay")}
              </a>
              {view.host && <Button onClick={() => ask({ type: "lobby" })}>{t("toLobby")}</Button>}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

function Score() {
  const { view } = useTable();
  const ranked = view.people
    .filter(({ id, wins }) => wins > 0 || view.seats.includes(id))
    .sort((a, b) => b.wins - a.wins);
  return (
    <section class="score" aria-labelledby="score">
      <h2 id="score">{t("tonight")}</h2>
      <ol>
        {ranked.slice(0, MOST_SCORES).map(({ id, name, character, wins }) => (
          <li key={id}>
            <Avatar character={character} />
            <b role="img" aria-label={t("winCount", { count: wins })}>
              {wins}
            </b>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
    </section>
  );
}
