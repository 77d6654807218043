import { useState } from "preact/hooks";
import { t } from "../locales/replay";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ShareLink } from "../ui/ShareLink";
import { Sheet } from "../ui/Sheet";
import { linkToHere } from "./position";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Share() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" aria-label={t("share")} title={t("share")} onClick={() => setOpen(true)}>
        <Icon path="M12 15V4M8 8l4-4 4 4M5 12v8h14v-8" />
      </Button>
      {open && (
        <Sheet title={t("share")} onClose={() => setOpen(false)}>
          <p class="muted">
            {t(OWN_MACHINE.test(location.hostname) ? "shareElsewhere" : "shareHow")}
          </p>
          <ShareLink url={linkToHere()} label={t("link")} />
        </Sheet>
      )}
    </>
  );
}
