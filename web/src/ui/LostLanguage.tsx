import { common } from "../locales/common";
import { chooseLanguage, LANGUAGES, lostLanguage } from "../locales/language";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

/** Says why the page is not in the language that was asked for. */
export function LostLanguage() {
  const lost = lostLanguage.value;
  if (!lost) return null;
  const close = () => {
    lostLanguage.value = null;
  };
  return (
    <Sheet title={common("language")} onClose={close}>
      <p role="alert">{common("languageLost", { language: LANGUAGES.get(lost)?.name ?? lost })}</p>
      <Button kind="primary" onClick={() => chooseLanguage(lost)}>
        {common("tryAgain")}
      </Button>
    </Sheet>
  );
}
