import { useEffect, useState } from "preact/hooks";
import type { RoundKit } from "../../kits/kit";
import { roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { Avatar, type Mood } from "../../ui/Avatar";
import type { Honour, Story } from "../../wire";
import { api, type Refused } from "../net/api";
import { Name } from "../people/Name";
import { nameAt, playerAt } from "../people/people";
import { useTable } from "../visit/context";

const LONGEST_WAIT_MS = 30_000;

const MOODS: Record<Honour["kind"], Mood> = {
  boldest_bluff: "sly",
  best_call: "pondering",
  luckiest_spin: "glad",
};

function feat(kit: RoundKit, honour: Honour, against: string): string {
  const bombs = honour.bombs ?? 0;
  switch (honour.kind) {
    case "boldest_bluff":
      return kit.honouredBluff(honour);
    case "best_call":
      return t(honour.call ? "calledExactly" : "called", {
        name: against,
        claim: kit.honouredClaim(honour),
      });
    case "luckiest_spin":
      return t("dodged", { bombs, slices: bombs + (honour.balloons ?? 0) });
  }
}

/** Each links to its moment in the replay. */
export function Honours({ id }: { id: string }) {
  const { view } = useTable();
  const [honours, setHonours] = useState<Honour[]>([]);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    const ask = () =>
      api<Story>(`games/${id}/story`).then(
        (story) => setHonours(story.honours),
        ({ code }: Refused) => code !== "no_such_game" && setFailures(failures + 1),
      );
    const timer = setTimeout(ask, Math.min(LONGEST_WAIT_MS, 1000 * (2 ** failures - 1)));
    return () => clearTimeout(timer);
  }, [id, failures]);
  return (
    <ul class="honours" aria-label={t("honours")}>
      {honours.map((honour, place) => (
        <li key={honour.kind} style={{ "--place": place }}>
          <a href={`g/${id}?move=${honour.move}`} target="_blank" rel="noopener">
            <Avatar character={playerAt(view, honour.seat).character} mood={MOODS[honour.kind]} />
            <strong>
              <span>{t(honour.kind)}</span> <Name of={playerAt(view, honour.seat)} />
            </strong>
            <small>{feat(roundKit(view), honour, nameAt(view, honour.against ?? 0))}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}
