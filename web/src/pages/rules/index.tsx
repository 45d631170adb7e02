import { useTitle } from "../../app/useTitle";
import { t } from "../../words";
import RulesBody, { RULES_WORDS } from "./RulesBody";

export const words = RULES_WORDS;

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
