import { common } from "../locales/common";
import { chooseLanguage, LANGUAGES, language } from "../locales/language";

export function LanguageSwitch() {
  return (
    <select
      class="field language-switch"
      aria-label={common("language")}
      value={language.value}
      onChange={({ currentTarget: select }) =>
        chooseLanguage(select.value).then(() => {
          select.value = language.value;
        })
      }
    >
      {[...LANGUAGES].map(([code, { name, tag }]) => (
        <option key={code} value={code} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
