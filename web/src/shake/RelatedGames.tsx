import { t } from "../locales/shake";
import { guide } from "../locales/shake-guide";
import { exported, linkTo } from "../phone/site";
import { round } from "./liars/game";

export function RelatedGames() {
  return (
    <section class="related">
      <h3>{guide("related")}</h3>
      <a {...linkTo("wheel", "#drink")}>
        <strong>{t("drinkWheel")}</strong> {guide("aboutDrinkWheel")}
      </a>
      <a {...linkTo("wheel", "#punishment")}>
        <strong>{t("punishmentWheel")}</strong> {guide("aboutPunishmentWheel")}
      </a>
      {exported ? (
        <p>
          <strong>{guide("tavern")}</strong> {guide("aboutTavernElsewhere")}
        </p>
      ) : (
        // Leaving this page would end its round.
        <a href="./" target={round.value ? "_blank" : undefined}>
          <strong>{guide("tavern")}</strong> {guide("aboutTavern")}
        </a>
      )}
    </section>
  );
}
