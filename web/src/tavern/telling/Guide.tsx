/** A guided game is a real one, untimed and against bots, with a word on each thing as it comes. */

import { useEffect, useRef, useState } from "preact/hooks";
import { choosingKit, penaltyKit, roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import type { TableView } from "../../wire";
import { keepTicket, ticketFor } from "../net/tickets";
import { isPlaying } from "../people/people";
import type { Beat } from "../showdown/beat";
import { useTable } from "../visit/context";
import { RuleTip } from "./RuleTip";

function tip(view: TableView, beat: Beat | null): string {
  const [{ guide }, { can, last_round: last }] = [roundKit(view), view];
  if (beat && last) {
    return (
      (view.showdown?.stage === "spin" && penaltyKit(view).guide?.(last)) || guide("reveal", view)
    );
  }
  const moment = can.includes("challenge") ? "answer" : can.length ? "open" : "wait";
  return choosingKit(view)?.guide(view) ?? guide(moment, view);
}

export function Guide({ beat }: { beat: Beat | null }) {
  const { view, shared } = useTable();
  const [guided, setGuided] = useState(() => !!ticketFor(view.code)?.guided);
  // The first round may end before the learner has had a claim to judge. Then the guide stays on.
  const judgedIn = useRef(Number.POSITIVE_INFINITY);
  const round = view.round ?? 1;
  if (view.can.includes("challenge")) judgedIn.current = Math.min(judgedIn.current, round);
  const done = round > judgedIn.current;
  const spent =
    view.phase === "over" ||
    (done && (view.phase === "showdown" || (!!penaltyKit(view).choosing && view.phase === "turn")));
  const close = () => {
    keepTicket(view.code, { guided: false });
    setGuided(false);
  };
  useEffect(() => {
    if (guided && spent) close();
  }, [spent]);
  if (!guided || spent || shared || !isPlaying(view)) return <RuleTip beat={beat} />;
  return (
    <section class="guide" aria-label={t("guide")}>
      <Avatar character="owl" mood={done ? "glad" : "calm"} />
      <p role="status">{done ? t("guide_done") : tip(view, beat)}</p>
      <Button kind={done ? "primary" : "quiet"} onClick={close}>
        {t(done ? "gotIt" : "skip")}
      </Button>
    </section>
  );
}
