import { useEffect, useState } from "preact/hooks";
import { t } from "../locales/puzzle";
import { t as replay } from "../locales/replay";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Logo } from "../ui/Logo";
import type { Puzzle } from "../wire";
import { Asking } from "./Asking";
import { withAnswer } from "./diary";
import { Marks } from "./Marks";
import { Result } from "./Result";
import { diary, fetchPuzzle, msToNext, puzzle } from "./state";

export function Page() {
  const found = puzzle.value;
  const title = `${t("title")} · Bluffhouse`;
  useEffect(() => void fetchPuzzle(), []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <div class="puzzle">
      <header>
        <a class="button quiet" href="./" aria-label={replay("home")}>
          <Icon path="M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10" />
        </a>
        <h1>{t("title")}</h1>
        <LanguageSwitch />
      </header>
      {typeof found === "string" ? <Notice state={found} /> : <Day key={found.day} of={found} />}
    </div>
  );
}

function Day({ of }: { of: Puzzle }) {
  const marks = diary.value[of.day] ?? [];
  const [at, setAt] = useState(marks.length);
  const question = of.questions[at];
  if (!question) return <Result puzzle={of} marks={marks} onLookBack={setAt} />;
  const answer = (pick: number) => {
    diary.value = withAnswer(diary.value, of.day, at, [pick, pick === question.right]);
  };
  return (
    <Asking
      key={at}
      question={question}
      mark={marks[at]}
      isLast={marks.length >= of.questions.length}
      onAnswer={answer}
      onNext={() => setAt(marks.length)}
    >
      <div class="puzzle-progress">
        <h2 tabIndex={-1}>
          {t(msToNext(of) > 0 ? "number" : "numberYesterday", {
            number: at + 1,
            total: of.questions.length,
          })}
        </h2>
        <Marks marks={marks} at={at} />
      </div>
    </Asking>
  );
}

function Notice({ state }: { state: "loading" | "missing" | "failed" }) {
  return (
    <main class="puzzle-notice" aria-live="polite">
      <Logo />
      <h2>{t(state === "loading" ? "loading" : "failed")}</h2>
      {state !== "loading" && (
        <>
          <p class="muted">{replay("failedWhy")}</p>
          <Button kind="primary" onClick={fetchPuzzle}>
            {replay("retry")}
          </Button>
        </>
      )}
    </main>
  );
}
