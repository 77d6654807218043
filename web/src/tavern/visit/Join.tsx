import { useState } from "preact/hooks";
import { freshKey, Stream } from "../../chance/stream";
import { t } from "../../locales/tavern";
import { CHARACTERS } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Character } from "../../wire";
import { gameNameOf } from "../lobby/namedGames";
import { explain } from "../net/api";
import { joinTable } from "../net/tickets";
import { CharacterPicker } from "../parts/CharacterPicker";
import { GameArt } from "../parts/GameArt";
import { ICONS } from "../parts/icons";
import { PageTop } from "../parts/PageTop";
import { isPlaying, personOf } from "../people/people";
import { myCharacter, myName } from "../preferences";
import { useTable } from "./context";

type Props = { removed: boolean; onStandBy: () => void };

export function Join({ removed, onStandBy }: Props) {
  const { view, link } = useTable();
  const [name, setName] = useState(myName.peek());
  const [picked, setPicked] = useState<Character | null>(null);
  const [liked] = useState(charactersByLiking);
  const [problem, setProblem] = useState<unknown>(null);
  const [sending, setSending] = useState(false);
  const spare = liked.find((each) => view.people.every(({ character }) => character !== each));
  const character = picked ?? spare ?? "fox";

  const join = async (event: Event) => {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    try {
      await joinTable(view.code, name || t(character), character);
      myName.value = name;
      myCharacter.value = character;
      link.renew();
    } catch (error) {
      setProblem(error);
    }
    setSending(false);
  };

  const game = gameNameOf(view);
  const full = view.seats.every((id) => id !== null && !personOf(view, id)?.bot);
  const locked = view.locked && !view.host;
  const note =
    (locked && t("refused_table_locked")) ||
    (removed && t("youWereRemoved")) ||
    (isPlaying(view) && t("gameUnderWay")) ||
    (full && t("tableIsFull")) ||
    t(`${game}Pitch`);
  return (
    <main class="join">
      <PageTop />
      <header>
        <GameArt game={game} />
        <h1>{t(game)}</h1>
        <p class="muted">
          {!view.code_hidden && <b>{view.code} · </b>}
          {note}
        </p>
      </header>
      <form onSubmit={join}>
        <label>
          {t("yourName")}
          <input
            class="field"
            autocomplete="nickname"
            enterkeyhint="go"
            placeholder={t(character)}
            value={name}
            aria-describedby="join-problem"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <p id="join-problem" class="problem" role="alert">
          {!!problem && explain(problem)}
        </p>
        <CharacterPicker value={character} onChange={setPicked} />
        <Button kind="primary" type="submit" disabled={locked}>
          {t(full || isPlaying(view) ? "joinQueue" : "takeASeat")}
        </Button>
        <Button kind="quiet" class={view.host ? "hosting" : ""} onClick={onStandBy}>
          <Icon path={view.host ? ICONS.tv : ICONS.eye} />
          {t(view.host ? "hostWithoutSeat" : "justWatch")}
        </Button>
      </form>
    </main>
  );
}

/** Last time's first. The rest are in no order, since a room of guests all arrive at once. */
function charactersByLiking(): Character[] {
  const last = myCharacter.peek();
  return [...(last ? [last] : []), ...new Stream(freshKey(), "characters").shuffled(CHARACTERS)];
}
