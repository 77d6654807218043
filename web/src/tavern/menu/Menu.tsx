import "./menu.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Sheet } from "../../ui/Sheet";
import { HowToPlay } from "../lobby/HowToPlay";
import { InviteSheet } from "../lobby/Invite";
import { keepTicket } from "../net/tickets";
import { ICONS } from "../parts/icons";
import { Toggle } from "../parts/Radios";
import { Toast } from "../parts/Toast";
import { Name } from "../people/Name";
import { isPlaying, personOf, roleOf } from "../people/people";
import { shortcutsOn, showOdds } from "../preferences";
import { go } from "../route";
import { useTable } from "../visit/context";
import { Confirm } from "./Confirm";
import { Games } from "./Games";
import { PersonSheet } from "./PersonSheet";

type Props = { onJoin?: () => void; onClose: () => void };

export function Menu({ onJoin, onClose }: Props) {
  const { view, shared, ask } = useTable();
  const [inviting, setInviting] = useState(false);
  const [chosen, setChosen] = useState<number | null>(null);
  const playing = isPlaying(view);
  const keepsSeat = playing && view.you !== null;
  const leave = async () => {
    await ask({ type: "leave" });
    if (!keepsSeat) keepTicket(view.code, { at: 0 });
    go("");
  };
  return (
    <>
      <Sheet title={t("menu")} onClose={onClose}>
        <div class="pair">
          {playing && (view.paused ? view.may_resume : view.host) && (
            <Button
              kind="primary"
              onClick={async () =>
                (await ask({ type: "pause", paused: !view.paused })) && onClose()
              }
            >
              <Icon path={view.paused ? ICONS.play : ICONS.pause} />
              {t(view.paused ? "resume" : "pause")}
            </Button>
          )}
          {(!view.code_hidden || (view.host && !shared)) && (
            <Button onClick={() => setInviting(true)}>
              <Icon path={ICONS.link} />
              {t("invite")}
            </Button>
          )}
          {onJoin && <Button onClick={onJoin}>{t("takeASeat")}</Button>}
        </div>
        <People title={t("seats")} ids={view.seats} onChoose={setChosen} />
        <People title={t("queue")} ids={view.queue} onChoose={setChosen} />
        {view.host && (
          <div>
            <h3>{t("hostControls")}</h3>
            <Toggle
              label={t("lockTable")}
              on={view.locked}
              onChange={(locked) => ask({ type: "lock", locked })}
            />
            <Toggle
              label={t("hideCode")}
              on={view.code_hidden}
              onChange={(hidden) => ask({ type: "hide_code", hidden })}
            />
            {playing && (
              <Confirm
                label={t("endGame")}
                warning={t("endGameWarning")}
                onConfirm={async () => (await ask({ type: "abandon" })) && onClose()}
              />
            )}
          </div>
        )}
        <Games />
        <ThisScreen shared={shared} />
        <h3>{t("howToPlay")}</h3>
        <HowToPlay />
        <a class="button secondary" href="rules" target="_blank" rel="noopener">
          {t("allRules")}
        </a>
        {personOf(view, view.me) ? (
          <Confirm
            label={t("leave")}
            warning={t(keepsSeat ? "leaveInGame" : "leaveWarning")}
            onConfirm={leave}
          />
        ) : (
          <Button onClick={() => go("")}>{t("home")}</Button>
        )}
        <Toast />
      </Sheet>
      {inviting && <InviteSheet onClose={() => setInviting(false)} />}
      <PersonSheet id={chosen} onClose={() => setChosen(null)} />
    </>
  );
}

function ThisScreen({ shared }: { shared: boolean }) {
  return (
    <div>
      <h3>{t("thisScreen")}</h3>
      {!shared && (
        <>
          <Toggle
            label={t("oddsHint")}
            on={showOdds.value}
            onChange={(on) => {
              showOdds.value = on;
            }}
          />
          <Toggle
            label={t("shortcuts")}
            on={shortcutsOn.value}
            onChange={(on) => {
              shortcutsOn.value = on;
            }}
          />
          {shortcutsOn.value && <p class="keys muted">{t("shortcutKeys")}</p>}
        </>
      )}
      <LanguageSwitch />
    </div>
  );
}

type PeopleProps = { title: string; ids: (number | null)[]; onChoose: (id: number) => void };

function People({ title, ids, onChoose }: PeopleProps) {
  const { view } = useTable();
  const people = ids.flatMap((id) => personOf(view, id) ?? []);
  if (!people.length) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ol class="people">
        {people.map((person) => {
          const row = (
            <>
              <Avatar character={person.character} />
              <Name of={person} />
              <small>{roleOf(view, person)}</small>
            </>
          );
          return (
            <li key={person.id}>
              {view.host || person.id === view.me ? (
                <button type="button" class="person" onClick={() => onChoose(person.id)}>
                  {row}
                  <Icon path={ICONS.onward} />
                </button>
              ) : (
                <div class="person">{row}</div>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
