import "./debrief.css";
import type { ComponentChildren } from "preact";
import { bidInWords } from "../kits/dice/words";
import { t } from "../locales/debrief";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Debriefs, Exit, Lesson, SeenClaim, Debrief as Told } from "../wire";
import { useFetched } from "./fetched";

type Props = {
  id: string;
  seat: number;
  nameOf(seat: number): string;
  /** Where a row leads: to a move in the replay, or to trying it again. */
  linkTo(move: number, again: boolean): { href: string; target?: string; onClick?(e: Event): void };
};

const ICONS = {
  exit: "M8 13h8v8H8zM12 13v-2M12 8q-3-2 0-5",
  lasted: "M8 13h8v8H8zM12 10c-4-1-2-4 0-7 2 3 4 6 0 7",
  best: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  onward: "M9 5l7 7-7 7",
};

export function placeInWords(place: number, players: number): string {
  return t("place", { place, players });
}

/** One player's game: how it ended for them, their best moment and their lesson. */
export function Debrief(props: Props) {
  const [all, askAgain] = useFetched<Debriefs>(`api/games/${props.id}/debriefs`);
  const told = typeof all === "string" ? null : all.seats.find(({ seat }) => seat === props.seat);
  return (
    <section class="debrief" aria-label={t("yourGame")} aria-busy={all === "loading"}>
      {told && <Rows {...props} told={told} />}
      {all === "loading" && <p class="muted">{t("thinking")}</p>}
      {typeof all === "string" && all !== "loading" && (
        <p class="muted">
          {t("coachFailed")} <Button onClick={askAgain}>{t("askAgain")}</Button>
        </p>
      )}
    </section>
  );
}

function Rows({ told, nameOf, linkTo }: Props & { told: Told }) {
  const { exit, best, lesson, rounds, lost } = told;
  return (
    <>
      {exit ? (
        <a class="debrief-row" {...linkTo(exit.move, false)}>
          <Row icon={ICONS.exit} title={t("exit", { round: exit.round })}>
            {exitInWords(exit, nameOf(exit.against))}
          </Row>
        </a>
      ) : (
        rounds > 0 && (
          <div class="debrief-row">
            <Row icon={ICONS.lasted} title={t("lasted", { count: rounds })}>
              {t("lost", { count: lost })}
            </Row>
          </div>
        )
      )}
      {best && (
        <a class="debrief-row" {...linkTo(best.move, false)}>
          <Row icon={ICONS.best} title={t("best", { round: best.round })}>
            {t(`best_${best.feat}`, {
              name: nameOf(best.against ?? 0),
              claim: claimInWords(best.claim),
            })}
          </Row>
        </a>
      )}
      <div class="lesson">
        <h3>{t(lesson.habit)}</h3>
        <p>
          <b>{evidence(lesson)}</b> {t(`${lesson.habit}_tip`)}
        </p>
        {lesson.move !== null && (
          <a {...linkTo(lesson.move, true)}>
            {t("tryTurn")}
            <Icon path={ICONS.onward} />
          </a>
        )}
      </div>
    </>
  );
}

function Row(props: { icon: string; title: string; children: ComponentChildren }) {
  return (
    <>
      <Icon path={props.icon} />
      <strong>{props.title}</strong>
      <small>{props.children}</small>
    </>
  );
}

function claimInWords(claim: SeenClaim): string {
  return claim.face ? bidInWords(claim) : t("cards", { count: claim.count });
}

function exitInWords({ how, made_by, claim, found }: Exit, name: string): string {
  return t(`exit_${made_by ?? how}`, { name, found, claim: claimInWords(claim) });
}

function evidence({ habit, times, wrong }: Lesson): string {
  const share = wrong === times ? "all" : wrong === 1 ? "single" : "some";
  return t(`${habit}_seen`, { times, wrong, share, count: times });
}
