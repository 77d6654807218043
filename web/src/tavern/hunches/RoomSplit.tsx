import "./hunches.css";
import { roundKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import { useBeat } from "../showdown/beat";
import { useTable } from "../visit/context";
import { GUESSES, hunchInWords, isJudged } from "./scoring";

/** The room's hunches on the claim being revealed. It tells who was right only from the verdict. */
export function RoomSplit() {
  const { view, link } = useTable();
  const judged = isJudged(useBeat(view, link.viewAt, roundKit(view)));
  const { split, last_round: last } = view;
  if (!split || !last) return null;
  const wrong = judged && (last.bluff ? "true" : "bluff");
  return (
    <div class="room-split">
      <p>{(judged && hunchInWords(view)) || t("roomsHunches")}</p>
      <p class="shares">
        {GUESSES.map((guess) => (
          <span
            key={guess}
            class={guess === wrong ? "mistaken" : `on-${guess}`}
            style={{ flexGrow: split[guess] }}
          >
            {t(`guess_${guess}`)} <b>{split[guess]}</b>
          </span>
        ))}
      </p>
    </div>
  );
}
