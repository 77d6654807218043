import { t } from "../locales/shake";
import { Die } from "../ui/Die";
import { Cup } from "./Cup";

type Props = {
  dice?: readonly number[] | undefined;
  rattling?: boolean;
  tilted?: boolean;
  onTap?: () => void;
};

/** The felt, with the cup down or, given dice, tilted or lifted from them. */
export function Tray({ dice, rattling, tilted, onTap }: Props) {
  return (
    <div class="tray felt">
      {dice && (
        <ul class={`thrown of-${dice.length}`} aria-label={t("theDice")}>
          {dice.map((face, index) => (
            <li key={index}>
              <Die face={face} />
            </li>
          ))}
        </ul>
      )}
      <Cup state={tilted ? "tilted" : dice ? "lifted" : rattling ? "rattling" : ""} />
      {/* For fingers only: keyboards and screen readers have the screen's main button. */}
      {onTap && (
        <button type="button" class="tray-tap" aria-hidden="true" tabIndex={-1} onClick={onTap} />
      )}
    </div>
  );
}
