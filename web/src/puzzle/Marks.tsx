import { t } from "../locales/puzzle";
import { CROSS, Icon } from "../ui/Icon";
import { type Mark, QUESTIONS } from "./diary";

export function MarkSign({ right }: { right: boolean }) {
  return (
    <span class={right ? "mark right" : "mark wrong"}>
      <Icon path={right ? "M5 12.5l4.5 4.5L19 7" : CROSS} />
    </span>
  );
}

export const score = (marks: Mark[]) => marks.filter(([, right]) => right).length;

export function Marks({ marks, at }: { marks: Mark[]; at: number }) {
  return (
    <span
      class="marks"
      role="img"
      aria-label={t("score", { right: score(marks), total: marks.length })}
    >
      {Array.from({ length: QUESTIONS }, (_, place) => {
        const mark = marks[place];
        if (mark) return <MarkSign key={place} right={mark[1]} />;
        return <span key={place} class={place === at ? "mark now" : "mark"} />;
      })}
    </span>
  );
}
