import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Seen } from "../coach/Seen";
import { choiceInWords, countInWords } from "../coach/words";
import { t } from "../locales/puzzle";
import { t as replay } from "../locales/replay";
import { Avatar, CHARACTERS } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { percent, sentences } from "../ui/prose";
import type { Answer, Question } from "../wire";
import type { Mark } from "./diary";
import { MarkSign } from "./Marks";

type Props = {
  question: Question;
  mark?: Mark;
  isLast: boolean;
  onAnswer(pick: number): void;
  onNext(): void;
  /** The heading. */
  children: ComponentChildren;
};

/** One position and its answers. Once one is picked, what each would risk, and why. */
export function Asking({ question, mark, isLast, onAnswer, onNext, children }: Props) {
  const { position, answers, right } = question;
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    main.current
      ?.querySelector<HTMLElement>(mark ? ".puzzle-why h3" : "h2")
      ?.focus({ preventScroll: true });
    scrollTo(0, mark ? document.body.scrollHeight : 0);
  }, [!mark]);
  const nameOf = (seat: number) =>
    seat === position.seat ? t("you") : replay("player", { number: seat + 1 });
  const who = (seat: number) => (
    <>
      {seat !== position.seat && <Avatar character={CHARACTERS[seat] ?? "fox"} mood="sly" />}
      <b>{nameOf(seat)}</b>
    </>
  );
  return (
    <main ref={main} class="asking">
      {children}
      <Seen position={position} nameOf={nameOf} who={who} />
      <fieldset class="answers">
        <legend>{t(mark ? "risks" : "ask")}</legend>
        {answers.map((answer, place) => (
          <Button
            key={place}
            class={mark && place === right ? "right" : place === mark?.[0] ? "wrong" : ""}
            aria-disabled={!!mark}
            onClick={() => onAnswer(place)}
          >
            <span>{choiceInWords(answer.choice)}</span>
            {mark && <small>{riskInWords(answer)}</small>}
          </Button>
        ))}
      </fieldset>
      {mark && (
        <>
          <div class="puzzle-why">
            <h3 tabIndex={-1} aria-describedby="why">
              <MarkSign right={mark[1]} /> {t(mark[1] ? "right" : "wrong")}
            </h3>
            <p id="why">{why(question)}</p>
          </div>
          <div class="puzzle-next">
            <Button kind="primary" onClick={onNext}>
              {t(isLast ? "seeResult" : "next")}
            </Button>
          </div>
        </>
      )}
    </main>
  );
}

function riskInWords({ risk }: Answer): string {
  const [least, most] = [percent(risk[0]), percent(risk[1])];
  return least === most ? least : t("range", { least, most });
}

function why({ theme, standing, raised }: Question): string {
  return sentences(t(theme), theme !== "go_out" && countInWords(raised ?? standing));
}
