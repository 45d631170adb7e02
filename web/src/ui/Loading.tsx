import "./loading.css";
import { t } from "../i18n";

/** In place of something that is on its way. */
export function Loading() {
  return <progress class="loading" aria-label={t("loading")} data-testid="loading" />;
}
