import { t } from "../../locales/tavern";
import { Avatar, type Mood } from "../../ui/Avatar";
import type { Player } from "./people";

type Props = { of: Player; mood?: Mood; badge?: string };

/** A face, with a word on who is really behind it. */
export function Portrait({ of: { character, mine, by }, mood, badge }: Props) {
  const word = (by && by !== "rules" && t(`badge_${by}`)) || (mine && t("you")) || badge;
  return (
    <span class="portrait">
      <Avatar character={character} mood={mood} />
      {word && <small class={mine ? "mine" : ""}>{word}</small>}
    </span>
  );
}
