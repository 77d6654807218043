import "./hunches.css";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import type { Guess } from "../../wire";
import type { Refused } from "../net/api";
import { attempt } from "../parts/Toast";
import { handCovered } from "../preferences";
import { useTable } from "../visit/context";
import { GUESSES } from "./scoring";

const KEYS: Record<Guess, string> = { true: "Y", bluff: "L" };
/** Claims come and go quickly, and a hunch that missed its own has cost nothing. */
const TOO_LATE = ["turn_closed", "not_now"];

/** They flank the prompt, where no control ever lies, so that a late tap makes no move. */
export function HunchButtons() {
  const { view, link } = useTable();
  if (!view.may_hunch) return null;
  const give = (guess: Guess) =>
    link.ask({ type: "hunch", turn: view.turn, guess }).catch((refusal: Refused) => {
      if (!TOO_LATE.includes(refusal.code)) throw refusal;
    });
  const shown = handCovered.value ? null : view.hunch;
  const unseen = view.hunch && !shown;
  return (
    // Keyed, so that a tap meant for the claim before does not count for this one.
    <fieldset key={view.turn} class="hunches" aria-label={t("yourHunch")}>
      {GUESSES.map((guess) => (
        <Button
          key={guess}
          class={`two-lines on-${guess}`}
          aria-pressed={guess === shown}
          aria-keyshortcuts={KEYS[guess]}
          onClick={() => attempt(give(guess))}
        >
          <small>{t(unseen ? "hunchNoted" : "hunch")}</small> {t(`guess_${guess}`)}
        </Button>
      ))}
    </fieldset>
  );
}
