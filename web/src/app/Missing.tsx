import { t } from "../i18n";
import { useTitle } from "./useTitle";

export default function Missing() {
  useTitle(t("missing-title"));
  return (
    <div class="page notice-page">
      <h1>{t("missing-title")}</h1>
      <p class="muted">{t("missing-text")}</p>
      <a class="button primary" href="/">
        {t("go-home")}
      </a>
    </div>
  );
}
