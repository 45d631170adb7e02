import { useTitle } from "../../app/useTitle";
import { t } from "../../i18n";
import RulesBody, { RULES_TRANSLATIONS } from "../../rules/RulesBody";

export const translations = RULES_TRANSLATIONS;

export default function Rules() {
  useTitle(t("rules-title"));
  return (
    <div class="page rules-page stack">
      <div class="rules-head">
        <h1>{t("rules-title")}</h1>
        <a class="button" href="/learn">
          {t("rules-learn")}
        </a>
      </div>
      <RulesBody />
    </div>
  );
}
