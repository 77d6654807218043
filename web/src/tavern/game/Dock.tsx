import "./dock.css";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import type { TableView } from "../../wire";
import { showOdds } from "../preferences";
import { recap } from "../showdown/words";
import { speak } from "../telling/Announcer";
import { useTable } from "../visit/context";
import { EmoteButtons } from "../people/Emotes";
import { inLine } from "../people/people";
import { handInWords, percent, prompt, tableInWords } from "../telling/words";
import { CardControls } from "../../kits/cards/Controls";
import { Challenges } from "./Endings";
import { DiceControls, MyDice } from "../../kits/dice/Controls";
import { Timer } from "./Timer";
import { VoteControls } from "../../kits/wheel/Vote";

/** Why this player has nothing to do this round, if that is so. */
function sidelined(view: TableView): string | null {
  if (view.you === null) {
    const place = inLine(view).findIndex(({ id }) => id === view.me) + 1;
    return place ? t("youAreInQueue", { place }) : t("youAreWatching");
  }
  if (!view.health?.[view.you]) return t("youAreOut");
  return view.phase === "turn" && !view.hand.length ? t("youAreSpectator") : null;
}

/** The player's side of the table: what is asked of them, how long is left, and their controls. */
export function Dock() {
  const { view, shared } = useTable();
  const idle = shared ? null : sidelined(view);
  const inTurn = !shared && !idle && view.phase === "turn";
  const voting = !shared && !idle && view.phase === "vote";
  return (
    <section class={view.can.length ? "dock mine" : "dock"} aria-label={t("yourMove")}>
      {inTurn && !view.suit && <MyDice />}
      {view.phase === "vote" && !idle && <p class="recap">{recap(view) || t("voteExplained")}</p>}
      <h2 class="prompt" tabIndex={-1} data-start>
        {prompt(view)}
        {showOdds.value && view.odds !== null && (
          <small>{t("odds", { odds: percent(view.odds) })}</small>
        )}
      </h2>
      <Timer />
      {!shared && (
        <div class="on-request">
          {inTurn && (
            <Button aria-keyshortcuts="H" onClick={() => speak(handInWords(view))}>
              {t("readHand")}
            </Button>
          )}
          <Button aria-keyshortcuts="T" onClick={() => speak(tableInWords(view))}>
            {t("readTable")}
          </Button>
        </div>
      )}
      {voting && <VoteControls />}
      {inTurn && <Challenges />}
      {inTurn && (view.suit ? <CardControls suit={view.suit} /> : <DiceControls />)}
      {idle && (
        <div class="idle">
          <p>{idle}</p>
          <EmoteButtons />
        </div>
      )}
    </section>
  );
}
