import { useEffect } from "preact/hooks";
import { t } from "../i18n";

/** Name the browser's tab after this page. */
export function useTitle(title?: string): void {
  const full = [title, t("app-name")].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = full;
  }, [full]);
}
