import type { ComponentChildren } from "preact";
import { t } from "../../locales/tavern";
import { Logo } from "../../ui/Logo";

/** A page with nothing on it yet, or only a reason why not. */
export function Waiting({ children }: { children?: ComponentChildren }) {
  return (
    <main class="waiting">
      <h1>
        <Logo />
      </h1>
      {children ?? <p role="status">{t("loading")}</p>}
    </main>
  );
}
