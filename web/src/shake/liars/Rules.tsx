import { useState } from "preact/hooks";
import { t } from "../../locales/shake";
import { Switch } from "../../phone/Switch";
import { Toggle } from "../../phone/Toggle";
import { Button } from "../../ui/Button";
import { listed } from "../../ui/prose";
import { Sheet } from "../../ui/Sheet";
import { HOUSE_RULES, needsWild, type Options, rulesAllowed } from "./houseRules";

type Props = Options & { onChange: (some: Partial<Options>) => void };

/** Wild or strict, with the house rules folded away beside it. */
export function Rules({ wild, house, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const mayBeStrict = !house.some(needsWild);
  const chosen = listed(house.map((name) => t(name)));
  return (
    <>
      <div class="rules">
        <Switch
          label={t("ones")}
          options={{ wild: t("wild"), strict: t("strict") }}
          value={wild ? "wild" : "strict"}
          closed={mayBeStrict ? [] : ["strict"]}
          onChange={(rule) => onChange({ wild: rule === "wild" })}
        />
        <Button kind="quiet" class="more-rules" onClick={() => setOpen(true)}>
          {t("houseRules")}
        </Button>
      </div>
      <p class="note">
        {house.length ? t("playingWith", { rules: chosen }) : t(wild ? "wildMeans" : "strictMeans")}
      </p>
      {open && (
        <Sheet title={t("houseRules")} onClose={() => setOpen(false)}>
          {HOUSE_RULES.map((name) => (
            <div key={name} class="house-rule">
              <Toggle
                label={t(name)}
                on={house.includes(name)}
                closed={!rulesAllowed(wild).includes(name)}
                onChange={(on) =>
                  onChange({
                    house: rulesAllowed(wild).filter((it) =>
                      it === name ? on : house.includes(it),
                    ),
                  })
                }
              />
              <p class="note">{t(`${name}Means`)}</p>
              {needsWild(name) && <p class="note">{t("needsWild")}</p>}
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
