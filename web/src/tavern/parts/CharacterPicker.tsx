import { t } from "../../locales/tavern";
import { Avatar, CHARACTERS } from "../../ui/Avatar";
import type { Character } from "../../wire";
import { Radios } from "./Radios";

type Props = { value: Character; onChange: (character: Character) => void };

export function CharacterPicker({ value, onChange }: Props) {
  return (
    <Radios
      class="characters"
      legend={t("character")}
      options={CHARACTERS}
      value={value}
      onChange={onChange}
      label={(character) => (
        <>
          <Avatar character={character} mood={character === value ? "glad" : "calm"} />
          <span class="visually-hidden">{t(character)}</span>
        </>
      )}
    />
  );
}
