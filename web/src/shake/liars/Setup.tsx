import { useRef } from "preact/hooks";
import { t } from "../../locales/shake";
import { Screen } from "../../phone/Screen";
import { useUndo } from "../../phone/useUndo";
import { Button } from "../../ui/Button";
import { CROSS, Icon, PLUS } from "../../ui/Icon";
import { Logo } from "../../ui/Logo";
import { askForMotion, forgetTyping } from "../sensors/motion";
import {
  type Evening,
  FEWEST_PLAYERS,
  LONGEST_NAME,
  MOST_PLAYERS,
  withoutPlayer,
  withoutTally,
  withPlayer,
} from "./evening";
import { evening, startRound } from "./game";
import { nameOf, numberedName } from "./names";
import { Rules } from "./Rules";
import { Tally } from "./Tally";
import { Token } from "./Token";

function update(some: Partial<Evening>): void {
  evening.value = { ...evening.value, ...some };
}

function rename(seat: number, name: string): void {
  const { players } = evening.value;
  update({ players: players.map((player, at) => (at === seat ? { ...player, name } : player)) });
}

function start(): void {
  forgetTyping();
  askForMotion();
  startRound();
}

export function Setup() {
  const { players, wild, house, round } = evening.value;
  const { undoably, undo } = useUndo(evening.value, (other) => {
    evening.value = other;
  });
  const tallied = round > 1;
  // It has the tally's place where that is free. Where it is not, a player has just made room.
  const undoButton = undo && (
    <Button class="lesser" onClick={undo}>
      {t("undo")}
    </Button>
  );
  const list = useRef<HTMLOListElement>(null);
  const focusName = (seat: number) => list.current?.querySelectorAll("input")[seat]?.focus();
  return (
    <Screen
      name="setup"
      title={t("whoIsPlaying")}
      head={<p class="muted">{t("namesOptional")}</p>}
      body={
        <>
          <ol class="players" ref={list}>
            {players.map(({ name }, seat) => (
              <li key={seat}>
                <Token seat={seat} />
                <input
                  class="field"
                  value={name}
                  placeholder={numberedName(seat)}
                  aria-label={numberedName(seat)}
                  maxLength={LONGEST_NAME}
                  autocomplete="off"
                  autocapitalize="words"
                  spellcheck={false}
                  enterkeyhint={seat + 1 < players.length ? "next" : "done"}
                  onInput={(event) => rename(seat, event.currentTarget.value)}
                  onKeyDown={(event) => {
                    if (event.key !== "Enter" || event.isComposing) return;
                    if (seat + 1 < players.length) focusName(seat + 1);
                    else event.currentTarget.blur();
                  }}
                />
                {players.length > FEWEST_PLAYERS && (
                  <Button
                    kind="quiet"
                    aria-label={t("removePlayer", { name: nameOf(seat) })}
                    onClick={() => undoably(withoutPlayer(evening.value, seat))}
                  >
                    <Icon path={CROSS} />
                  </Button>
                )}
              </li>
            ))}
            {players.length < MOST_PLAYERS && (
              <li key="add">
                <Button class="add" data-repeats onClick={() => update(withPlayer(evening.value))}>
                  <Icon path={PLUS} />
                  {t("addPlayer")}
                </Button>
                {tallied && undoButton}
              </li>
            )}
          </ol>
          {players.length < 5 && <Logo />}
        </>
      }
    >
      <Rules wild={wild} house={house} onChange={update} />
      <div class="pair">
        {tallied ? <Tally onClear={() => undoably(withoutTally(evening.value))} /> : undoButton}
        <Button kind="primary" onClick={start}>
          {t("startRound", { number: round })}
        </Button>
      </div>
    </Screen>
  );
}
