import type { Explained } from "../../kits/kit";
import { penaltyKit } from "../../kits/table";
import { t } from "../../locales/tavern";
import type {
  ListedOption,
  NumberOption,
  OptionName,
  Options,
  OptionValue,
} from "../../rules/games";
import { isExcluded, listing, withOption } from "../../rules/games";
import { Radios, Toggle } from "../parts/Radios";
import { useTable } from "../visit/context";

const MOST_IN_A_ROW = 7;

export function optionInWords(name: OptionName, value: number | boolean): string {
  if (typeof value === "number") return t(`option_${name as NumberOption}_count`, { count: value });
  return value ? t(`option_${name}`) : t("optionOff", { option: t(`option_${name}`) });
}

/** Every option of the table's game, folded away. Choosing one undoes any that would clash. */
export function Switches() {
  const { view, ask } = useTable();
  const chosen = view.options as Options;
  const set = (name: OptionName, value: OptionValue) =>
    ask({ type: "configure", options: withOption(view.game, chosen, name, value) });
  return (
    <details class="switches">
      <summary>{t("houseRules")}</summary>
      {listing(view.game)
        .options.filter((option) => !isExcluded(view.game, chosen, option.name))
        .map((option) => (
          <OptionControl
            key={option.name}
            option={option}
            value={chosen[option.name] ?? option.default}
            required={option.name in (penaltyKit(view).needs ?? {})}
            onChange={(value) => set(option.name, value)}
          />
        ))}
    </details>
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
  if (typeof value === "boolean") {
    const means = t(`${option.name as Explained}_means`);
    return <Toggle label={label} means={means} on={value} onChange={onChange} />;
  }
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
