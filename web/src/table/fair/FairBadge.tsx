import "./badge.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { announce } from "../../ui/announce";
import { Icon } from "../../ui/Icon";
import { panel } from "../shared/panel";
import type { DealResult, DealVerdict } from "./evidence";
import type { DealWatch } from "./watch";

const SHIELD = "M12 3l7.5 2.8v5.7c0 4.6-3 7.8-7.5 9.5-4.5-1.7-7.5-4.9-7.5-9.5V5.8z";
const MARKS = {
  waiting: "",
  checked: "M8.7 12l2.4 2.4 4.3-4.6",
  partly: "M9 12h6",
  abandoned: "M12 8v4.5M12 15.7v.1",
  failed: "M9.5 9.3l5 5M14.5 9.3l-5 5",
};

export function Shield({ result }: { result: DealResult | "waiting" }) {
  return (
    <span class="fair-shield" data-result={result}>
      <Icon path={SHIELD + MARKS[result]} />
    </span>
  );
}

/** A deal that the viewer only watched is no cause for doubt, so it has words of its own. */
export function headline(standing: DealVerdict | null): DealResult | "waiting" | "watched" {
  return standing?.reason === "watched" ? "watched" : (standing?.result ?? "waiting");
}

export function FairBadge({ deals }: { deals: DealWatch }) {
  const result = deals.standing.value?.result ?? "waiting";
  const label = t(`friends-deal-${headline(deals.standing.value)}`);
  useEffect(() => {
    if (result !== "failed") return;
    announce(label);
    panel.value = "fair";
  }, [result]);
  return (
    <button
      type="button"
      class="button quiet icon-only fair-badge"
      data-testid="deal-badge"
      data-result={result}
      aria-label={label}
      title={label}
      onClick={() => (panel.value = "fair")}
    >
      <Shield result={result} />
    </button>
  );
}
