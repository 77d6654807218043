import { t } from "../../locales/tavern";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { ICONS } from "./icons";

export function PageTop() {
  return (
    <div class="page-top">
      <a class="button quiet" href="./">
        <Icon path={ICONS.back} />
        {t("home")}
      </a>
      <LanguageSwitch />
    </div>
  );
}
