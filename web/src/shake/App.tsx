import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../locales/shake";
import { guide } from "../locales/shake-guide";
import { Switch } from "../phone/Switch";
import { useTitle } from "../phone/useTitle";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { coverDice } from "./cover";
import { Guide } from "./Guide";
import { LiarsDice } from "./liars/LiarsDice";
import { Menu } from "./Menu";
import { QuickRoll } from "./QuickRoll";
import { change, settings } from "./settings";

const QUESTION_MARK =
  "M12 2a10 10 0 100 20 10 10 0 000-20M9.2 9.3c.5-3 5.6-2.8 5.6.3 0 2-2.8 2-2.8 4M12 17v.1";

export function App() {
  const [sheet, setSheet] = useState<"guide" | "menu" | null>(null);
  const { mode } = settings.value;
  useTitle(t("title"));
  // Whoever comes back from the wheels may be somebody else.
  useLayoutEffect(() => coverDice, []);
  const open = (wanted: typeof sheet) => () => {
    coverDice();
    setSheet(wanted);
  };
  return (
    <>
      <header class="bar">
        <Switch
          label={t("mode")}
          options={{ quick: t("quickRoll"), liars: t("liarsDice") }}
          value={mode}
          onChange={(mode) => {
            coverDice();
            change({ mode });
          }}
        />
        <Button kind="quiet" aria-label={guide("title")} onClick={open("guide")}>
          <Icon path={QUESTION_MARK} />
        </Button>
        <Button kind="quiet" aria-label={t("menu")} onClick={open("menu")}>
          <Icon path="M4 6h16M4 12h16M4 18h16" />
        </Button>
      </header>
      {mode === "quick" ? <QuickRoll /> : <LiarsDice />}
      {sheet === "guide" && <Guide onClose={open(null)} />}
      {sheet === "menu" && <Menu onClose={open(null)} />}
    </>
  );
}
