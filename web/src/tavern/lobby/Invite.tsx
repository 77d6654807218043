import { useRef, useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { ICONS } from "../icons";
import { Toast, toast } from "../Toast";
import { useTable } from "../table/context";

function Qr() {
  const { view } = useTable();
  return <img class="qr" src={`api/tables/${view.code}/qr.svg`} alt={t("qrCode")} />;
}

/** The code, and where to type it. The host may ask screens to hide both. */
export function Invite({ compact = false }: { compact?: boolean }) {
  const { view, link, shared, ask } = useTable();
  const [sharing, setSharing] = useState(false);
  const site = link.info.value?.link.replace(/^https?:\/\/|\/t\/\w+$/g, "") ?? "";
  if (view.code_hidden) {
    return compact ? null : (
      <section class="invite hidden" aria-label={t("invite")}>
        <Icon path={ICONS.eyeShut} />
        <p>{t("codeHidden")}</p>
        {view.host && (
          <Button onClick={() => ask({ type: "hide_code", hidden: false })}>{t("showCode")}</Button>
        )}
      </section>
    );
  }
  return (
    <>
      <section class={compact ? "invite compact" : "invite"} aria-label={t("invite")}>
        <Qr />
        <div>
          <p class="site">
            {view.locked ? t("locked") : t("joinAt")} {!view.locked && <b>{site}</b>}
          </p>
          <p class="code" translate={false} style={{ "--letters": view.code.length }}>
            {view.code}
          </p>
          {!shared && !compact && (
            <Button onClick={() => setSharing(true)}>
              <Icon path={ICONS.link} />
              {t("invite")}
            </Button>
          )}
        </div>
      </section>
      {sharing && <InviteSheet onClose={() => setSharing(false)} />}
    </>
  );
}

export function InviteSheet({ onClose }: { onClose: () => void }) {
  const { view, link } = useTable();
  const field = useRef<HTMLInputElement>(null);
  const url = link.info.value?.link ?? "";
  // Plain http has no clipboard API, but the older command still copies a selection.
  const copy = () => {
    field.current?.select();
    toast(t(document.execCommand("copy") ? "copied" : "copyByHand"));
  };
  return (
    <Sheet title={t("inviteTo", { code: view.code })} onClose={onClose}>
      <Qr />
      <input ref={field} class="field" readOnly value={url} aria-label={t("tableLink")} />
      <div class="pair">
        <Button onClick={copy}>{t("copyLink")}</Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url }).catch(() => {})}>{t("share")}</Button>
        )}
      </div>
      <p class="muted">{t("tvHint", { url: `${url}/tv` })}</p>
      <a class="button secondary" href={`t/${view.code}/tv`} target="_blank" rel="noopener">
        <Icon path={ICONS.tv} />
        {t("openTv")}
      </a>
      <Toast />
    </Sheet>
  );
}
