import "./emotes.css";
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Avatar, type Mood } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Emote, EmoteName } from "../../wire";
import { ICONS } from "../parts/icons";
import { cues } from "../telling/cues";
import { useTable } from "../visit/context";
import { personOf, shortName } from "./people";

const SHOWN_MS = 2800;
const MOST_SHOWN = 4;

export const EMOTE_MOODS: Record<EmoteName, Mood> = {
  laugh: "glad",
  hmm: "pondering",
  doubt: "sly",
  sweat: "worried",
  cheers: "glad",
  clap: "calm",
};

/** The table talk now in the air: each person's latest. */
export const emotes = signal<(Emote & { key: number })[]>([]);
let heard = 0;

export function hearEmote(emote: Emote): void {
  if (!(emote.emote in EMOTE_MOODS)) return;
  const key = ++heard;
  const others = emotes.peek().filter(({ person }) => person !== emote.person);
  emotes.value = [...others, { ...emote, key }].slice(-MOST_SHOWN);
  setTimeout(() => {
    emotes.value = emotes.peek().filter((each) => each.key !== key);
  }, SHOWN_MS);
  cues.emote();
}

/** Emotes from anybody whose seat is not on the screen to speak for them. */
export function EmoteFeed() {
  const { view } = useTable();
  const onScreen = view.phase === "vote" || view.phase === "turn" ? view.seats : [];
  return (
    <div class="emote-feed" role="log" aria-label={t("tableTalk")}>
      {emotes.value.map(({ person: id, emote, key }) => {
        const person = personOf(view, id);
        return (
          person && (
            <p key={key} class={onScreen.includes(id) ? "visually-hidden" : "emote"}>
              <Avatar character={person.character} mood={EMOTE_MOODS[emote]} />
              <span>
                <small>{shortName(view, person)}</small> {t(`emote_${emote}`)}
              </span>
            </p>
          )
        );
      })}
    </div>
  );
}

export function EmoteButtons({ onSent }: { onSent?: () => void }) {
  const { view, ask } = useTable();
  const me = personOf(view, view.me);
  if (!me) return null;
  return (
    <div class="emote-buttons">
      {(Object.keys(EMOTE_MOODS) as EmoteName[]).map((emote) => (
        <Button
          key={emote}
          onClick={() => {
            ask({ type: "emote", emote });
            onSent?.();
          }}
        >
          <Avatar character={me.character} mood={EMOTE_MOODS[emote]} />
          {t(`emote_${emote}`)}
        </Button>
      ))}
    </div>
  );
}

/** Not a sheet: the game goes on, and must stay in sight and in reach. */
export function EmoteMenu() {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const close = () => {
    if (menu.current?.contains(document.activeElement))
      menu.current.querySelector("button")?.focus();
    setOpen(false);
  };
  useEffect(() => {
    if (!open) return;
    const stop = new AbortController();
    const leave = ({ target }: Event) => menu.current?.contains(target as Node) || setOpen(false);
    addEventListener("pointerdown", leave, stop);
    addEventListener("focusin", leave, stop);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), stop);
    return () => stop.abort();
  }, [open]);
  return (
    <div class="emote-menu" ref={menu}>
      <Button
        kind="quiet"
        aria-label={t("tableTalk")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon path={ICONS.talk} />
      </Button>
      {open && <EmoteButtons onSent={close} />}
    </div>
  );
}
