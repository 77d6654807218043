import "./try-again.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../coach/fetched";
import { BidSign, Seen } from "../coach/Seen";
import { choiceInWords, reasons } from "../coach/words";
import { penaltyKit } from "../kits/replay";
import { t } from "../locales/replay";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Sheet } from "../ui/Sheet";
import type { Card as CardName, Choice, Judgement, Position, Retry, Story } from "../wire";
import { recordUrl } from "./api";
import { Grade } from "./CoachNote";
import { momentAt } from "./moments";
import { stepAt, tryingAgain } from "./position";
import { nameOf, SeatName } from "./SeatName";

/** The turn that the page is at, as its player saw it. The coach judges whichever move is picked. */
export function TryAgain({ story }: { story: Story }) {
  const step = story.steps[stepAt(story)];
  const [retry, askAgain] = useFetched<Retry>(`${recordUrl}/turns/${step?.index}`);
  const close = () => {
    tryingAgain.value = false;
  };
  return (
    <Sheet title={t("tryRound", { round: step?.round ?? 1 })} onClose={close}>
      {typeof retry !== "string" ? (
        <Turn story={story} retry={retry} />
      ) : retry === "failed" ? (
        <p class="coach-away">
          {t("coachFailed")} <Button onClick={askAgain}>{t("retry")}</Button>
        </p>
      ) : (
        <p class="try-wait muted">{t(retry === "loading" ? "settingUp" : "noTurn")}</p>
      )}
    </Sheet>
  );
}

function Turn({ story, retry }: { story: Story; retry: Retry }) {
  const { position, judgements, made } = retry;
  const [picked, pick] = useState<Judgement>();
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => picked && verdict.current?.scrollIntoView({ block: "nearest" }), [picked]);
  const { Standing, Stakes } = penaltyKit(story);
  const step = story.steps[stepAt(story) - 1];
  const played = judgements[made];
  if (!step || !played) return null;
  const moment = momentAt(story, step);
  // Who voted how was still a secret.
  moment.round = { ...moment.round, votes: [] };
  const who = (seat: number) => (
    <>
      <b>
        <SeatName story={story} seat={seat} />
      </b>
      <Standing {...moment} seat={seat} />
    </>
  );
  return (
    <>
      <Seen
        position={position}
        nameOf={(seat) => nameOf(story, seat)}
        who={who}
        stakes={Stakes && <Stakes {...moment} />}
      />
      <Picker retry={retry} picked={picked} onPick={pick} />
      <div ref={verdict} class="try-verdict" aria-live="polite" aria-atomic="true">
        {picked ? (
          <>
            <p>
              <b>{choiceInWords(picked.choice)}</b> <Grade judgement={picked} />
            </p>
            <p>{reasons(picked)}</p>
            <p class="muted">
              {picked === played
                ? t("sameAsPlayed")
                : t("played", { move: choiceInWords(played.choice), grade: t(played.grade) })}
            </p>
          </>
        ) : (
          <p class="muted">{t("pickAMove")}</p>
        )}
      </div>
    </>
  );
}

type PickerProps = { retry: Retry; picked?: Judgement; onPick(judgement: Judgement): void };

/** Each button is a whole move. Of the bids, those of one count show at a time. */
function Picker({ retry: { position, judgements, made }, picked, onPick }: PickerProps) {
  const bids = judgements.map(({ choice }) => choice).filter(({ face }) => face);
  const counts = [...new Set(bids.map(({ count }) => count))].sort((a, b) => a - b);
  const standing = position.claims.at(-1);
  const usual = bids.find(({ face, zhai }) => face === standing?.face && zhai === standing.zhai);
  const [count, setCount] = useState((usual ?? judgements[made]?.choice)?.count || counts[0]);
  const buttons = (wanted: (choice: Choice) => boolean) =>
    judgements.map(
      (each, place) =>
        wanted(each.choice) && (
          <Button
            key={place}
            kind={each === picked ? "primary" : "secondary"}
            aria-pressed={each === picked}
            aria-label={choiceInWords(each.choice)}
            onClick={() => onPick(each)}
          >
            <Sign choice={each.choice} position={position} />
          </Button>
        ),
    );
  return (
    <div class="try-picker">
      <div class="try-endings">
        {bids.length > 0 && (
          <select
            class="field"
            aria-label={t("howMany")}
            value={count}
            onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}
          >
            {counts.map((each) => (
              <option key={each} value={each}>
                {t("bidCount", { count: each })}
              </option>
            ))}
          </select>
        )}
        {buttons((choice) => !choice.count)}
      </div>
      <div class={bids.length ? "try-bids" : "try-plays"}>
        {buttons(
          (choice) => choice.do === "play" || (choice.do === "bid" && choice.count === count),
        )}
      </div>
    </div>
  );
}

function Sign({ choice, position: { hand, counted } }: { choice: Choice; position: Position }) {
  const { count, face, lies, card } = choice;
  if (!count) return choiceInWords(choice);
  if (face) return <BidSign bid={choice} />;
  const held = (isTrue: boolean) =>
    (hand as CardName[]).filter((each, place) => counted[place] === isTrue && each !== "devil");
  const cards = card
    ? [card]
    : [...held(true).slice(0, count - lies), ...held(false).slice(0, lies)];
  return cards.map((each, place) => (
    <Card key={place} card={each} state={place < count - lies ? "true" : "false"} decorative />
  ));
}
