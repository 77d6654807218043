import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { wheelInWords } from "../../kits/wheel/SurvivalWheel";
import type { TableView } from "../../wire";
import { showOdds } from "../preferences";
import type { Beat } from "../showdown/beat";
import { challengeInWords, recap, spinInWords, verdictInWords, whoSpins } from "../showdown/words";
import { shortName } from "../people/people";
import { claims, listed, outcome, percent, prompt, sentences, standingInWords } from "./words";

function turnNews(view: TableView): string {
  const standing = claims(view).at(-1);
  const mine = view.to_move[0] === view.you && !view.forced;
  if (view.paused || view.held || view.passed) return prompt(view);
  const news = standing
    ? !mine && standingInWords(view, standing)
    : sentences(
        view.suit && t("trueSuitIs", { suit: pieces(view.suit) }),
        view.wheel && `${wheelInWords(view.wheel)}.`,
      );
  const odds = view.odds !== null && showOdds.value && t("odds", { odds: percent(view.odds) });
  return sentences(news, mine && !!standing && t("yourTurn"), prompt(view), odds);
}

/** What a screen reader hears. It never holds a hand, a tick, or a result before the wheel stops. */
export function news(view: TableView, beat: Beat | null): string {
  const last = view.last_round;
  if (view.phase === "lobby") {
    const names = view.people.map((person) => shortName(view, person));
    return names.length ? t("atTheTable", { names: listed(names) }) : "";
  }
  if (view.phase === "turn") return turnNews(view);
  // The instant pace has no showdown, so the next screen tells of it.
  const missed = view.pace === "instant" && recap(view);
  if (view.phase === "vote") {
    if (!view.can.includes("vote")) return view.paused ? prompt(view) : "";
    return sentences(missed, `${t("round", { round: view.round ?? 1 })}.`, prompt(view));
  }
  if (view.phase === "over") return sentences(missed, outcome(view));
  if (!last || !beat) return "";
  if (beat.step === "landed") return spinInWords(view, last);
  if (beat.step === "challenge" || beat.step === "count") return challengeInWords(view, last);
  return sentences(verdictInWords(last), whoSpins(view, last));
}
