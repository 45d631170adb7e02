import { t } from "../i18n";
import { Button } from "../ui/Button";

/** Shown where a page's code did not arrive: the network is down, or the server was upgraded. */
export default function Unreachable() {
  return (
    <div class="page notice-page">
      <h1>{t("unreachable-title")}</h1>
      <p class="muted">{t("trouble-offline")}</p>
      <Button kind="primary" onClick={() => location.reload()}>
        {t("try-again")}
      </Button>
    </div>
  );
}
