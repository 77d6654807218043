import "./setup.css";
import { t } from "../../locales/tavern";
import { listing, type Options } from "../../rules/games";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { NAMED_GAMES, type Pace, type TableView } from "../../wire";
import { GameArt } from "../parts/GameArt";
import { Radios } from "../parts/Radios";
import { Toast } from "../parts/Toast";
import { useTable } from "../visit/context";
import { atSize, gameInWords, namedGameOf, resizing } from "./namedGames";
import { optionInWords, Switches } from "./Switches";

const PACES: Pace[] = ["standard", "video", "relaxed", "untimed", "instant"];

/** The view spells out only the options that are worth a word, and a name stands for its switches. */
export function setupInWords(view: TableView): string {
  const named = namedGameOf(view);
  const options = listing(view.game).options.flatMap(({ name, default: usual }) => {
    const value = (view.options as Options)[name];
    const implied = value === true && (named || usual === true);
    return value === undefined || implied ? [] : optionInWords(name, value);
  });
  return [gameInWords(view), t(`pace_${view.pace}`), ...options].join(" · ");
}

export function Setup({ onClose }: { onClose: () => void }) {
  const { view, ask } = useTable();
  const players = view.seats.length;
  return (
    <Sheet title={t("setup")} onClose={onClose}>
      <Radios
        class="seat-counts"
        legend={t("seats")}
        options={listing(view.game).players}
        value={players}
        label={String}
        onChange={(count) => ask(resizing(view, count))}
      />
      <Radios
        class="named-games"
        legend={t("game")}
        options={NAMED_GAMES}
        value={namedGameOf(view)}
        label={(named) => (
          <>
            <GameArt game={named.name} />
            <b>{t(named.name)}</b>
            <span>{t("aboutMinutes", { minutes: atSize(named, players).minutes })}</span>
            <small>{t(`${named.name}Pitch`)}</small>
          </>
        )}
        onChange={(named) =>
          ask({ type: "configure", game: named.game, options: atSize(named, players).options })
        }
      />
      <Switches />
      <Radios
        class="paces"
        legend={t("pace")}
        options={PACES}
        value={view.pace}
        label={(pace) => (
          <>
            {t(`pace_${pace}`)}
            <small>{t(`pace_${pace}_means`)}</small>
          </>
        )}
        onChange={(pace) => ask({ type: "configure", pace })}
      />
      <Button kind="primary" onClick={onClose}>
        {t("done")}
      </Button>
      <Toast />
    </Sheet>
  );
}
