import "./ladder.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { BOT_NAMES, type Character, RIVALS, type TavernGame } from "../../wire";
import { ICONS } from "../parts/icons";
import { Radios } from "../parts/Radios";
import { Toast } from "../parts/Toast";
import { lastGame } from "../preferences";
import { beaten, nextRival } from "./progress";

type Props = { games: TavernGame[]; onPlay: (rival: Character) => void; onClose: () => void };

/** Every rival, from the easiest. Any of them may be played. */
export function Ladder({ games, onPlay, onClose }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <Sheet title={t("rivals")} onClose={onClose}>
      <p class="muted">{t("ladderIntro")}</p>
      <Radios
        legend={t("ladderGame")}
        options={games}
        value={lastGame.value}
        label={(game) => t(game)}
        onChange={(game) => {
          lastGame.value = game;
        }}
      />
      <ol class="ladder" ref={list}>
        {RIVALS.map((rival) => (
          <Rung key={rival} rival={rival} onPlay={() => onPlay(rival)} />
        ))}
      </ol>
      <Toast />
    </Sheet>
  );
}

function Rung({ rival, onPlay }: { rival: Character; onPlay: () => void }) {
  const [isBeaten, isNext] = [beaten.value.includes(rival), rival === nextRival.value];
  const name = BOT_NAMES[rival];
  return (
    <li aria-current={isNext ? "step" : undefined}>
      <Avatar character={rival} mood={isBeaten ? "worried" : isNext ? "sly" : "calm"} />
      <h3>
        {name} <small>{t(`bot_${rival}`)}</small>
        {isBeaten && (
          <small class="beaten">
            <Icon path={ICONS.tick} />
            {t("beaten")}
          </small>
        )}
      </h3>
      <Button
        kind={isNext ? "primary" : "secondary"}
        aria-label={t("playRival", { name })}
        onClick={onPlay}
      >
        <Icon path={ICONS.play} />
      </Button>
      <p>{t(`style_${rival}`)}</p>
      <Weakness rival={rival} open={isBeaten} />
    </li>
  );
}

/** Folded away until it is earned or asked for: finding it out is half the fun. */
export function Weakness({ rival, open }: { rival: Character; open?: boolean }) {
  return (
    <details class="weakness" open={open}>
      <summary>{t("howToBeat", { name: BOT_NAMES[rival] })}</summary>
      <p>{t(`weakness_${rival}`)}</p>
    </details>
  );
}
