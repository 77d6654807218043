import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { MuteButton } from "../../ui/MuteButton";
import { muted } from "../../ui/sound";
import { Game } from "../game/Game";
import { ICONS } from "../icons";
import { Lobby } from "../lobby/Lobby";
import { Menu } from "../menu/Menu";
import { Over } from "../over/Over";
import { useBeat } from "../showdown/beat";
import { Showdown } from "../showdown/Showdown";
import { Toast } from "../Toast";
import { useTitle } from "../useTitle";
import { Announcer } from "./Announcer";
import { useTable } from "./context";
import { EmoteFeed, EmoteMenu } from "./Emotes";
import { Guide } from "./Guide";
import { isPlaying, personOf } from "./people";
import { useCue, useCues } from "./useCues";
import { useFocusRescue, useShortcuts } from "./useKeyboard";
import { useWakeLock } from "./useWakeLock";
import { news } from "./words";

/** All that is common to a table's phases. `onJoin` is for a visitor who has yet to. */
export function Screen({ onJoin }: { onJoin?: () => void }) {
  const { view, link, shared } = useTable();
  const [menu, setMenu] = useState(false);
  const beat = useBeat(view, link.viewAt);
  const playing = isPlaying(view);
  useCues(view, beat);
  // The menu must not hide a turn whose timer is running.
  useCue(view.phase === "turn" && view.can.length > 0 && view.ms_left !== null && view.turn, () =>
    setMenu(false),
  );
  useShortcuts();
  useFocusRescue(`${view.phase} ${view.turn} ${view.paused}`);
  useWakeLock();
  useTitle(view.phase === "turn" && view.can.length ? t("yourTurnTitle") : t(view.game));

  return (
    <div class={shared ? "screen shared" : "screen"} data-phase={view.phase}>
      <header class="bar">
        <Button kind="quiet" aria-label={t("menu")} onClick={() => setMenu(true)}>
          <Icon path={ICONS.menu} />
        </Button>
        <h1>
          {t(view.game)}
          {playing && <span>{t("round", { round: view.round ?? 1 })}</span>}
        </h1>
        {onJoin && !shared && <Button onClick={onJoin}>{t("join")}</Button>}
        {personOf(view, view.me) && <EmoteMenu />}
        {shared && <SoundHint />}
        <MuteButton />
      </header>
      <main>
        <Notices />
        <Guide beat={beat} />
        {view.phase === "lobby" && <Lobby />}
        {(view.phase === "vote" || view.phase === "turn") && <Game />}
        {beat && view.last_round && <Showdown last={view.last_round} beat={beat} />}
        {view.phase === "over" && <Over key={view.record} />}
        <EmoteFeed />
        <Announcer news={news(view, beat)} />
        <Toast />
      </main>
      {menu && <Menu onJoin={onJoin} onClose={() => setMenu(false)} />}
    </div>
  );
}

/** A browser stays silent until its page is clicked, and nobody thinks to click a TV. */
function SoundHint() {
  const [clicked, setClicked] = useState(navigator.userActivation?.hasBeenActive);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("click", () => setClicked(true), stop);
    return () => stop.abort();
  }, []);
  return clicked || muted.value ? null : <Button kind="quiet">{t("clickForSound")}</Button>;
}

/** These float over the table, so that nothing moves under a thumb when one appears. */
function Notices() {
  const { view, link, ask } = useTable();
  const lost = link.status.value === "lost";
  const stoodIn = isPlaying(view) && personOf(view, view.me)?.stand_in;
  return (
    <div class="notices" role="status">
      {lost && (
        <p class="notice lost">
          <span class="spinner" />
          {t(link.moving.value ? "reconnectingWithMove" : "reconnecting")}
        </p>
      )}
      {!lost && stoodIn && (
        <p class="notice">
          {t("botPlaysForYou")}
          <Button kind="primary" onClick={() => ask({ type: "back" })}>
            {t("imBack")}
          </Button>
        </p>
      )}
      {!lost && view.paused && (
        <p class="notice">
          <Icon path={ICONS.pause} />
          {t("paused")}
          {view.host && (
            <Button kind="primary" onClick={() => ask({ type: "pause", paused: false })}>
              {t("resume")}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
