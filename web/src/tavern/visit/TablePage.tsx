import "./visit.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import type { ClientFrame, TableView } from "../../wire";
import { checkEarlierGames, recordId, witness } from "../fairness/witness";
import { opening } from "../home/quickStart";
import { explain } from "../net/api";
import { Connection } from "../net/connection";
import { keepTicket, ticketFor } from "../net/tickets";
import { attempt } from "../parts/Toast";
import { Waiting } from "../parts/Waiting";
import { hearEmote } from "../people/Emotes";
import { personOf } from "../people/people";
import { addressTable } from "../route";
import { TableContext } from "./context";
import { Join } from "./Join";
import { Screen } from "./Screen";

type Props = { code: string; tv: boolean };

export function TablePage({ code, tv }: Props) {
  // The TV never says who it is, so the server has no secret to tell it.
  const [link] = useState(
    () => new Connection(code, () => (tv ? undefined : ticketFor(code)?.token)),
  );
  useLayoutEffect(() => {
    link.onEmote = hearEmote;
    const stop = tv ? undefined : witness(link);
    return () => {
      stop?.();
      link.close();
    };
  }, []);

  const view = link.view.value;
  const problem = link.problem.value;
  const gone = link.status.value === "gone";
  useEffect(() => {
    if (gone && ticketFor(code)) keepTicket(code, { at: 0 });
  }, [gone]);

  if (view && !gone) return <Visit link={link} view={view} tv={tv} />;
  if (!problem) return <Waiting />;
  return (
    <Waiting>
      <p role="alert">{explain(problem)}</p>
      <a class="button primary" href="./">
        {t("home")}
      </a>
    </Waiting>
  );
}

/** Decides whether this visitor plays, watches, hosts from a shared screen, or has yet to join. */
function Visit({ link, view, tv }: { link: Connection; view: TableView; tv: boolean }) {
  const { code } = link;
  const [standingBy, setStandingBy] = useState(() => !!ticketFor(code)?.screen);
  const joined = !!personOf(view, view.me);
  const hasJoined = useRef(false);
  hasJoined.current ||= joined;
  const ask = (request: ClientFrame) => attempt(link.ask(request));

  useEffect(() => {
    if (!tv) checkEarlierGames(view.game_id ?? recordId(view));
    const plan = opening.peek();
    if (plan?.code !== code) return;
    Promise.all(plan.requests.map(ask)).then((done) => {
      if (done.includes(false)) opening.value = null;
    });
  }, []);
  useEffect(() => {
    if (view.phase !== "lobby") opening.value = null;
    if (view.me !== null) keepTicket(code, { hidden: view.code_hidden });
  }, [view.phase === "lobby", view.me, view.code_hidden]);
  useLayoutEffect(() => addressTable(code, tv, view.code_hidden), [view.code_hidden]);

  // Another tab has joined: this one becomes the same person.
  useEffect(() => {
    if (view.me === null) link.renew();
  }, [view.people.map(({ id }) => id).join()]);

  if (opening.value?.code === code && view.phase === "lobby") return <Waiting />;
  const standBy = (on: boolean) => {
    if (view.host) keepTicket(code, { screen: on });
    setStandingBy(on);
  };
  const shared = tv || (view.host && !joined);
  return (
    <TableContext.Provider value={{ view, link, shared, ask }}>
      {tv || joined || standingBy ? (
        <Screen onJoin={tv || joined ? undefined : () => standBy(false)} />
      ) : (
        <Join removed={hasJoined.current} onStandBy={() => standBy(true)} />
      )}
    </TableContext.Provider>
  );
}
