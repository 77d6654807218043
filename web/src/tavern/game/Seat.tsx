import { penaltyKit, roundKit, stageKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import type { Mood } from "../../ui/Avatar";
import { EMOTE_MOODS, emotes } from "../people/Emotes";
import { Name } from "../people/Name";
import { Portrait } from "../people/Portrait";
import { isOut, type Player, personAt, playerAt } from "../people/people";
import { useTable } from "../visit/context";
import { ClaimChip } from "./ClaimChip";

export function Seat({ seat, side }: { seat: number; side: string }) {
  const { view } = useTable();
  const person = personAt(view, seat);
  const [kit, { Standing }, { Stash }] = [roundKit(view), penaltyKit(view), stageKit(view)];
  const [claims, out] = [kit.claims(view), isOut(view, seat)];
  const toMove = view.phase === "turn" && view.to_move.includes(seat);
  const said = claims.findLast((each) => each.seat === seat);
  const standing = said && said === claims.at(-1) && !view.passed;
  const emote = emotes.value.find((each) => each.person === person?.id);
  const resting: Mood = toMove ? "pondering" : standing ? "sly" : "calm";
  const mood = emote ? EMOTE_MOODS[emote.emote] : out ? "out" : resting;
  const timedOut = standing && view.claim_by === "clock";
  const player: Player = {
    ...playerAt(view, seat),
    by: person?.stand_in ? "bot" : timedOut ? "clock" : null,
  };
  const badge = person?.bot ? t("bot") : person?.hand_overs ? t("handedOver") : undefined;
  return (
    <li class={`seat ${side} ${toMove ? "to-move" : ""}`} aria-current={toMove}>
      <Portrait of={player} mood={mood} badge={badge} />
      <Name of={player} />
      <Standing seat={seat} />
      <span class="stash">{out ? t("out") : <Stash seat={seat} />}</span>
      {emote ? (
        <span key={`emote ${emote.key}`} class="bubble talk" aria-hidden="true">
          {t(`emote_${emote.emote}`)}
        </span>
      ) : (
        said && (
          <span key={claims.indexOf(said)} class={standing ? "bubble standing" : "bubble"}>
            <ClaimChip kit={kit} said={said} />
          </span>
        )
      )}
    </li>
  );
}
