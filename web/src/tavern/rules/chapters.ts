/** What the rules page says of each game and each penalty. The house rules list themselves. */

import { t } from "../../locales/tavern";
import { rules } from "../../locales/tavern-rules";
import type { OptionName } from "../../rules/games";
import { LISTINGS } from "../../rules/games";
import { listed, sentences } from "../../ui/prose";
import type { TavernGame } from "../../wire";

/** A ruling is our answer to something that the published rules leave open. */
export type Line = { text: string; ruling?: boolean; title?: string };
export type Chapter = { id: string; title: string; lines: Line[]; game?: TavernGame };

type Key = Exclude<Parameters<typeof rules>[0], "offeredIn">;
const fixed = (...keys: Key[]): Line[] => keys.map((key) => ({ text: rules(key) }));
const rulings = (...keys: Key[]) => fixed(...keys).map((line) => ({ ...line, ruling: true }));

const GAME_LINES: Record<TavernGame, () => Line[][]> = {
  cards: () => [
    fixed("cards1", "cards2"),
    rulings("cards3"),
    fixed("cards4"),
    rulings("cards5"),
    fixed("cards6", "cards7"),
    rulings("cards8", "cards9"),
    fixed("cards10"),
    rulings("cards11"),
    fixed("cards12"),
    rulings("cards13", "cardsDoubleDeck"),
  ],
  sifter: () => [
    fixed("sifter1", "sifter2", "sifter3", "sifter4"),
    rulings("sifter5"),
    fixed("sifter6", "sifter7"),
    rulings("sifter8"),
    fixed("sifter9"),
    rulings("sifter10"),
  ],
  "liars-dice": () => [fixed("liarsDice1"), rulings("liarsDice2")],
  dudo: () => [fixed("dudo1", "dudo2")],
};

export function chapters(): Chapter[] {
  const houseRules = new Set(LISTINGS.flatMap(({ options }) => options.map(({ name }) => name)));
  const chapter = (id: string, title: string, ...lines: Line[][]) => ({
    id,
    title,
    lines: lines.flat(),
  });
  return [
    chapter(
      "game",
      rules("game"),
      fixed("game1"),
      rulings("game2"),
      fixed("game3", "game4", "game5"),
      rulings("game6"),
      fixed("game7"),
    ),
    chapter(
      "wheel",
      rules("wheel"),
      fixed("wheel1"),
      rulings("wheel2", "wheel3"),
      fixed("wheel4"),
      rulings("wheel5"),
    ),
    ...LISTINGS.map(({ name }) => ({
      ...chapter(name, t(name), ...GAME_LINES[name]()),
      game: name,
    })),
    chapter(
      "house",
      rules("houseRules"),
      fixed("edition"),
      [...houseRules].map(houseRule),
      rulings("ending1", "ending2", "ending3"),
    ),
    chapter("hunches", rules("hunches"), fixed("hunches1", "hunches2")),
    chapter("pace", t("pace"), rulings("pace1", "paceVideo", "pace2", "pace3", "pace4")),
    chapter(
      "chance",
      rules("chance"),
      fixed("chance1"),
      rulings(
        "chance2",
        "chance3",
        "chance4",
        "chance5",
        "chance6",
        "chanceLosers",
        "chance7",
        "chance8",
        "chance9",
      ),
    ),
  ];
}

function houseRule(option: OptionName): Line {
  const games = LISTINGS.filter(({ options }) => options.some(({ name }) => name === option));
  const where = rules("offeredIn", { games: listed(games.map(({ name }) => t(name))) });
  return { title: t(`option_${option}`), text: sentences(rules(`option_${option}`), where) };
}
