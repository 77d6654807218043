import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Avatar, type Mood } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Logo } from "../../ui/Logo";
import { Sheet } from "../../ui/Sheet";
import { BOT_NAMES, type Character, RIVALS, type TavernGame } from "../../wire";
import { FairnessBadge } from "../fairness/Fairness";
import { witnessed } from "../fairness/ledger";
import { checkEarlierGames } from "../fairness/witness";
import { Ladder } from "../ladder/Ladder";
import { nextRival } from "../ladder/progress";
import { api } from "../net/api";
import { tickets } from "../net/tickets";
import { GameArt } from "../parts/GameArt";
import { ICONS } from "../parts/icons";
import { attempt, Toast, toast } from "../parts/Toast";
import { useTitle } from "../parts/useTitle";
import { lastGame } from "../preferences";
import { go, readCode } from "../route";
import { host, learn, playRival, useOnce } from "./quickStart";

const RETURN_MS = 3 * 3600_000;
/** The others are a tap away, in the setup sheet. */
const FEATURED: TavernGame[] = ["cards", "sifter"];
const CAST: [Character, Mood][] = [
  ["owl", "pondering"],
  ["fox", "sly"],
  ["bear", "glad"],
  ["frog", "worried"],
];

export function Home() {
  const [sheet, setSheet] = useState<"learn" | "rivals" | null>(null);
  const once = useOnce();
  useTitle();
  useEffect(() => void checkEarlierGames(), []);

  // Whoever has beaten them all goes on playing the hardest.
  const rival = nextRival.value ?? (RIVALS.at(-1) as Character);
  const [recent, ticket] = tickets().find(([, { at }]) => Date.now() - at < RETURN_MS) ?? [];
  const [earlier] =
    Object.entries(witnessed.entries.value).find(
      ([, { fault, unknown, at }]) => fault !== undefined || unknown || Date.now() - at > RETURN_MS,
    ) ?? [];

  return (
    <main class="home">
      <header class="hero">
        <h1>
          <Logo />
        </h1>
        <p>{t("tagline")}</p>
        <div class="cast felt">
          {CAST.map(([character, mood]) => (
            <Avatar key={character} character={character} mood={mood} />
          ))}
        </div>
      </header>
      <div class="ways">
        {recent && (
          <Button onClick={() => go(`t/${recent}`)}>
            <Icon path={ICONS.history} />
            {ticket?.hidden ? t("backToYourTable") : t("backToTable", { code: recent })}
          </Button>
        )}
        <JoinByCode />
        <h2>{t("hostATable")}</h2>
        <div class="modes">
          {FEATURED.map((game) => (
            <button key={game} type="button" class="tile" onClick={once(() => host(game))}>
              <GameArt game={game} />
              <strong>{t(game)}</strong>
              <span>{t(`${game}Pitch`)}</span>
            </button>
          ))}
        </div>
        <div class="pair">
          <Button kind="primary" class="two-lines" onClick={once(() => playRival(rival))}>
            {t("playNow")}
            <small>{t("againstRival", { game: t(lastGame.value), name: BOT_NAMES[rival] })}</small>
          </Button>
          <Button class="two-lines" onClick={() => setSheet("learn")}>
            {t("learn")}
            <small>{t("learnPitch")}</small>
          </Button>
        </div>
        <div class="pair">
          <Button class="to-ladder" aria-haspopup="dialog" onClick={() => setSheet("rivals")}>
            <Avatar character={rival} mood="sly" />
            {t("rivals")}
          </Button>
          <a class="button secondary" href="puzzle">
            {t("dailyPuzzle")}
          </a>
        </div>
        <a class="tile wide" href="shake">
          <GameArt game="shake" />
          <strong>{t("diceShake")}</strong>
          <span>{t("diceShakePitch")}</span>
        </a>
        <footer>
          <a class="button quiet" href="rules">
            {t("rules")}
          </a>
          <a class="button quiet" href="wheel">
            {t("partyWheels")}
          </a>
          <LanguageSwitch />
        </footer>
        {earlier && <FairnessBadge id={earlier} earlier />}
      </div>
      {sheet === "rivals" && (
        <Ladder
          games={FEATURED}
          onPlay={(chosen) => once(() => playRival(chosen))()}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet === "learn" && (
        <Sheet title={t("learn")} onClose={() => setSheet(null)}>
          <p class="muted">{t("learnIntro")}</p>
          {FEATURED.map((game) => (
            <button key={game} type="button" class="tile wide" onClick={once(() => learn(game))}>
              <GameArt game={game} />
              <strong>{t(game)}</strong>
              <span>{t(`${game}Pitch`)}</span>
            </button>
          ))}
          <Toast />
        </Sheet>
      )}
      <Toast />
    </main>
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const join = async (event: Event) => {
    event.preventDefault();
    const code = readCode(typed.match(/\/t\/(\w+)/)?.[1] ?? typed);
    if (!code) toast(t("typeTheCode"));
    else if (await attempt(api(`tables/${code}`))) go(`t/${code}`);
  };
  return (
    <form class="join-code" onSubmit={join}>
      <input
        class="field"
        aria-label={t("tableCode")}
        placeholder={t("tableCode")}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Button kind="primary" type="submit">
        {t("join")}
      </Button>
    </form>
  );
}
