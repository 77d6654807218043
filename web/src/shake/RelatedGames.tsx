import { t } from "../locales/shake";
import { guide } from "../locales/shake-guide";
import { exported, pageUrl } from "../phone/site";

export function RelatedGames() {
  const wheel = pageUrl("wheel");
  return (
    <section class="related">
      <h3>{guide("related")}</h3>
      <a href={`${wheel}#drink`}>
        <strong>{t("drinkWheel")}</strong> {guide("aboutDrinkWheel")}
      </a>
      <a href={`${wheel}#punishment`}>
        <strong>{t("punishmentWheel")}</strong> {guide("aboutPunishmentWheel")}
      </a>
      {exported ? (
        <p>
          <strong>{guide("tavern")}</strong> {guide("aboutTavern")} {guide("tavernNeedsServer")}
        </p>
      ) : (
        <a href="./">
          <strong>{guide("tavern")}</strong> {guide("aboutTavern")}
        </a>
      )}
    </section>
  );
}
