import { t } from "../../locales/tavern";
import type { Mood } from "../../ui/Avatar";
import { Card } from "../../ui/Card";
import { Health } from "../../ui/Health";
import { Icon } from "../../ui/Icon";
import { ICONS } from "../parts/icons";
import { Cup } from "../parts/GameArt";
import { useTable } from "../visit/context";
import { EMOTE_MOODS, emotes } from "../people/Emotes";
import { Name } from "../people/Name";
import { Portrait } from "../people/Portrait";
import { fullHealth, type Player, personAt, playerAt } from "../people/people";
import { claims } from "../telling/words";
import { Claim } from "./Claim";

export function Seat({ seat, side }: { seat: number; side: string }) {
  const { view } = useTable();
  const person = personAt(view, seat);
  const health = view.health?.[seat] ?? 0;
  const toMove = view.phase === "turn" && view.to_move.includes(seat);
  const said = claims(view).findLast((each) => each.seat === seat);
  const standing = said && said === claims(view).at(-1) && !view.passed;
  const emote = emotes.value.find((each) => each.person === person?.id);
  const resting: Mood = toMove ? "pondering" : standing ? "sly" : "calm";
  const mood = emote ? EMOTE_MOODS[emote.emote] : health ? resting : "out";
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
      <Health health={health} full={fullHealth(view)} />
      <span class="stash">{health ? <Stash seat={seat} /> : t("out")}</span>
      {emote ? (
        <span key={`emote ${emote.key}`} class="bubble talk" aria-hidden="true">
          {t(`emote_${emote.emote}`)}
        </span>
      ) : (
        said && (
          <span key={claims(view).indexOf(said)} class={standing ? "bubble standing" : "bubble"}>
            <Claim said={said} suit={view.suit} />
          </span>
        )
      )}
    </li>
  );
}

/** What a seat holds, as the others see it. */
function Stash({ seat }: { seat: number }) {
  const { view } = useTable();
  const count = view.hand_sizes[seat] ?? 0;
  if (view.phase === "vote") {
    const voted = !view.to_move.includes(seat);
    return (
      <span
        class={voted ? "voted" : "voting"}
        role="img"
        aria-label={t(voted ? "voted" : "voting")}
      >
        {voted ? <Icon path={ICONS.tick} /> : "•••"}
      </span>
    );
  }
  if (!view.suit) return <Cup />;
  return (
    <span class="fan" role="img" aria-label={t("cardCount", { count })}>
      {Array.from({ length: count }, (_, place) => (
        <span key={place} style={{ "--place": place }}>
          <Card />
        </span>
      ))}
      <b>{count}</b>
    </span>
  );
}
