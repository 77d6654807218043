import { t } from "../../locales/tavern";
import { Avatar } from "../../ui/Avatar";
import { BOT_NAMES, RIVALS } from "../../wire";
import { Radios } from "../parts/Radios";
import { botName, YARDSTICKS } from "../people/people";

type Props = { value: string; onChange: (bot: string) => void };

export function BotPicker({ value, onChange }: Props) {
  const chosen = RIVALS.find((rival) => rival === value);
  return (
    <>
      <Radios
        class="rivals"
        legend={t("rivalsInOrder")}
        options={RIVALS}
        value={chosen}
        onChange={onChange}
        label={(rival) => (
          <>
            <Avatar character={rival} />
            {BOT_NAMES[rival]}
          </>
        )}
      />
      {chosen && <p class="muted">{t(`style_${chosen}`)}</p>}
      <Radios
        class="paces"
        legend={t("plainBots")}
        options={YARDSTICKS}
        value={YARDSTICKS.find((each) => each === value)}
        label={botName}
        onChange={onChange}
      />
    </>
  );
}
