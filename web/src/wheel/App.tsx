import { t } from "../locales/wheel";
import { Switch } from "../phone/Switch";
import { here, linkTo } from "../phone/site";
import { useTitle } from "../phone/useTitle";
import { Icon } from "../ui/Icon";
import { MuteButton } from "../ui/MuteButton";
import { DareWheel } from "./DareWheel";

export function App() {
  const wheel = here.value.hash === "#punishment" ? "punishment" : "drink";
  useTitle(t(`${wheel}Wheel`));
  return (
    <>
      <header class="bar wheels">
        <a class="button quiet" {...linkTo("shake")}>
          <Icon path="M15 5l-7 7 7 7" />
          <span class="visually-hidden">{t("toShake")}</span>
        </a>
        <Switch
          label={t("which")}
          options={{ drink: t("drink"), punishment: t("punishment") }}
          value={wheel}
          onChange={(name) => location.replace(new URL(`#${name}`, location.href))}
        />
        <MuteButton />
      </header>
      <DareWheel key={wheel} wheel={wheel} />
    </>
  );
}
