import { useState } from "preact/hooks";
import { t } from "../../locales/tavern";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import { Sheet } from "../../ui/Sheet";
import { ICONS } from "../parts/icons";
import { guestSite } from "../preferences";
import { useTable } from "../visit/context";

const siteOf = (link: string) => link.replace(/^https?:\/\/|\/t\/\w+$/g, "");

/** The table's links, and the one for guests: the server's best, unless the host knows better. */
function useLinks(): { links: string[]; chosen: number; url: string } {
  const links = useTable().link.info.value?.links ?? [];
  const chosen = Math.max(0, links.map(siteOf).indexOf(guestSite.value));
  return { links, chosen, url: links[chosen] ?? "" };
}

function Qr() {
  const { view } = useTable();
  const { chosen } = useLinks();
  return <img class="qr" src={`api/tables/${view.code}/qr.svg?link=${chosen}`} alt={t("qrCode")} />;
}

/** A machine on several networks has several addresses, and only the host can tell which works. */
function Site({ mayChange }: { mayChange: boolean }) {
  const { links, url } = useLinks();
  if (links.length < 2 || !mayChange) return <b translate={false}>{siteOf(url)}</b>;
  return (
    <select
      class="field"
      aria-label={t("guestAddress")}
      title={t("guestAddress")}
      value={siteOf(url)}
      onChange={({ currentTarget }) => {
        guestSite.value = currentTarget.value;
      }}
    >
      {links.map(siteOf).map((site) => (
        <option key={site} value={site}>
          {site}
        </option>
      ))}
    </select>
  );
}

/** The code, and where to type it. The host may ask screens to hide both. */
export function Invite({ compact = false }: { compact?: boolean }) {
  const { view, shared, ask } = useTable();
  const [sharing, setSharing] = useState(false);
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
            {view.locked ? t("locked") : t("joinAt")}{" "}
            {!view.locked && <Site mayChange={view.host && !compact} />}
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
  const { view } = useTable();
  const { url } = useLinks();
  return (
    <Sheet title={t("inviteTo", { code: view.code })} onClose={onClose}>
      <Qr />
      <ShareLink url={url} label={t("tableLink")} />
      <p class="muted">{t("tvHint", { url: `${url}/tv` })}</p>
      <a class="button secondary" href={`t/${view.code}/tv`} target="_blank" rel="noopener">
        <Icon path={ICONS.tv} />
        {t("openTv")}
      </a>
    </Sheet>
  );
}
