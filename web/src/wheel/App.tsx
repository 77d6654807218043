import { signal } from "@preact/signals";
import { t } from "../locales/wheel";
import { Switch } from "../phone/Switch";
import { pageUrl } from "../phone/site";
import { useTitle } from "../phone/useTitle";
import { Icon } from "../ui/Icon";
import { MuteButton } from "../ui/MuteButton";
import { DareWheel } from "./DareWheel";
import type { WheelName } from "./dares";

const named = (): WheelName => (location.hash === "#punishment" ? "punishment" : "drink");
const wheel = signal(named());

addEventListener("hashchange", () => {
  wheel.value = named();
});

export function App() {
  useTitle(t(`${wheel.value}Wheel`));
  return (
    <>
      <header class="bar">
        <a class="button quiet" href={pageUrl("shake")} aria-label={t("toShake")}>
          <Icon path="M15 5l-7 7 7 7" />
        </a>
        <Switch
          label={t("which")}
          options={{ drink: t("drink"), punishment: t("punishment") }}
          value={wheel.value}
          onChange={(name) => location.replace(new URL(`#${name}`, location.href))}
        />
        <MuteButton />
      </header>
      <DareWheel key={wheel.value} wheel={wheel.value} />
    </>
  );
}
