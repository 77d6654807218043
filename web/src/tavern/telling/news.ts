import type { CallKind } from "../../kits/kit";
import { penaltyKit, roundKit } from "../../kits/table";
import { pieces } from "../../locales/pieces";
import { t } from "../../locales/tavern";
import { listed, sentences } from "../../ui/prose";
import type { TableView } from "../../wire";
import { hunchInWords, isJudged } from "../hunches/scoring";
import { about, playerAt, shortName } from "../people/people";
import type { Beat } from "../showdown/beat";
import {
  consequence,
  endingInWords,
  paymentInWords,
  recap,
  verdictInWords,
} from "../showdown/words";
import { hintInWords, outcome, prompt, standingInWords } from "./words";

function turnNews(view: TableView): string {
  const standing = roundKit(view).claims(view).at(-1);
  const mine = view.to_move[0] === view.you && !view.forced;
  if (view.paused || view.held || view.passed) return prompt(view);
  const news = standing
    ? !mine && standingInWords(view, standing)
    : sentences(roundKit(view).termsInWords(view), penaltyKit(view).stakesInWords?.(view));
  const outOfTurn = !mine && view.offers.find((offer) => offer.action === "button");
  const call = outOfTurn && t("youMayCall", { call: pieces(outOfTurn.name as CallKind) });
  return sentences(
    news,
    mine && !!standing && t("yourTurn"),
    prompt(view),
    hintInWords(view),
    call,
  );
}

/** What a screen reader hears. It never holds a hand, a tick, or a result before it is shown. */
export function news(view: TableView, beat: Beat | null): string {
  const last = view.last_round;
  if (view.phase === "lobby") {
    const names = view.people.map((person) => shortName(view, person));
    return names.length ? t("atTheTable", { names: listed(names) }) : "";
  }
  // The instant pace has no showdown, so the next screen tells of it.
  const missed = view.pace === "instant" && recap(view);
  if (view.phase === "turn") {
    // Where nothing is chosen before a deal, this is the round's first screen.
    const isFirst = !penaltyKit(view).choosing && !roundKit(view).claims(view).length;
    return sentences(isFirst && missed, turnNews(view));
  }
  if (view.phase === "vote") {
    if (!view.offers.length) return view.paused ? prompt(view) : "";
    return sentences(missed, t("roundBegins", { round: view.round ?? 1 }), prompt(view));
  }
  if (view.phase === "over") return sentences(missed, outcome(view));
  if (!last || !beat) return "";
  const payment = last.paid.at(-1);
  if (payment && beat.step === "landed") return paymentInWords(view, payment);
  if (payment && beat.step === "spin" && last.losers.length > 1)
    return penaltyKit(view).owes(about(view, playerAt(view, payment.seat)));
  if (!isJudged(beat)) return endingInWords(view, last);
  return sentences(verdictInWords(view, last), consequence(view, last), hunchInWords(view));
}
