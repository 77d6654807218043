import { penaltyKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import type {
  ListedOption,
  NumberOption,
  OptionName,
  Options,
  OptionValue,
} from "../../rules/games";
import { isExcluded, keptFor, listing, withOption } from "../../rules/games";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import type { Configure, Pace, TableView, TavernGame } from "../../wire";
import { GAMES } from "../../wire";
import { Radios, Toggle } from "../parts/Radios";
import { Toast } from "../parts/Toast";
import { useTable } from "../visit/context";

const PACES: Pace[] = ["standard", "video", "relaxed", "untimed", "instant"];
const MOST_IN_A_ROW = 7;

function optionInWords(name: OptionName, value: number | boolean): string {
  if (typeof value === "number") return t(`option_${name as NumberOption}_count`, { count: value });
  return value ? t(`option_${name}`) : t("optionOff", { option: t(`option_${name}`) });
}

/** The view spells out only the options that are worth a word. */
export function setupInWords(view: TableView): string {
  const options = listing(view.game).options.flatMap(({ name, default: usual }) => {
    const value = (view.options as Options)[name];
    return value === undefined || (value === true && usual === true)
      ? []
      : optionInWords(name, value);
  });
  return [t(view.game), t(`pace_${view.pace}`), ...options].join(" · ");
}

export function Setup({ onClose }: { onClose: () => void }) {
  const { view, ask } = useTable();
  const change = (changes: Omit<Configure, "type">) => ask({ type: "configure", ...changes });
  const [listed, chosen] = [listing(view.game), view.options as Options];
  const switchTo = (game: TavernGame) =>
    change({ game, options: { ...penaltyKit(listing(game)).needs, ...keptFor(game, chosen) } });
  return (
    <Sheet title={t("setup")} onClose={onClose}>
      <Radios
        class="paces"
        legend={t("mode")}
        options={GAMES.map(({ name }) => name)}
        value={view.game}
        label={(game) => t(game)}
        onChange={switchTo}
      />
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
        onChange={(pace) => change({ pace })}
      />
      <Radios
        legend={t("seats")}
        options={listed.players}
        value={view.seats.length}
        label={String}
        onChange={(players) => change({ players })}
      />
      {listed.options
        .filter((option) => !isExcluded(view.game, chosen, option.name))
        .map((option) => (
          <OptionControl
            key={option.name}
            option={option}
            value={chosen[option.name] ?? option.default}
            required={option.name in (penaltyKit(view).needs ?? {})}
            onChange={(value) =>
              change({ options: withOption(view.game, chosen, option.name, value) })
            }
          />
        ))}
      <Button kind="primary" onClick={onClose}>
        {t("done")}
      </Button>
      <Toast />
    </Sheet>
  );
}

type ControlProps = {
  option: ListedOption;
  value: OptionValue;
  required: boolean;
  onChange: (value: OptionValue) => void;
};

function OptionControl({ option, value, required, onChange }: ControlProps) {
  const label = t(`option_${option.name}`);
  if (typeof value === "boolean") return <Toggle label={label} on={value} onChange={onChange} />;
  const numbers = option.values.map(Number);
  if (value !== null && numbers.length <= MOST_IN_A_ROW) {
    return (
      <Radios legend={label} options={numbers} value={value} label={String} onChange={onChange} />
    );
  }
  return (
    <label class="toggle">
      {label}
      <select
        class="field"
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value) || null)}
      >
        {!required && <option value="">{t("optionUnset")}</option>}
        {numbers.map((each) => (
          <option key={each} value={each}>
            {optionInWords(option.name, each)}
          </option>
        ))}
      </select>
    </label>
  );
}
