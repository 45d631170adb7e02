import "./fair.css";
import { useState } from "preact/hooks";
import { withQuery } from "../../../api";
import { rich, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { useAnswer } from "../../../useAnswer";
import { type Evidence, hasEnded, verdictOn } from "../../fair/evidence";
import { headline, Shield } from "../../fair/FairBadge";
import { dealsPath } from "../../fair/watch";
import type { PanelProps } from "./props";

const SHORT_DIGEST = 12; // as `omaha verify` prints it
const LISTED_AT_FIRST = 5;

export function FairPanel(props: PanelProps) {
  const deals = props.deals.deals.value;
  const standing = props.deals.standing.value;
  const result = standing?.result ?? "waiting";
  const about = headline(standing);
  return (
    <>
      <div
        class="fair-standing"
        data-result={result}
        role={result === "failed" ? "alert" : "status"}
      >
        <Shield result={result} />
        <div>
          <strong>{t(`friends-deal-${about}`)}</strong>
          <p class="rail-small">{t(`fair-about-${about}`)}</p>
        </div>
      </div>
      <details class="fair-fold">
        <summary>{t("fair-how")}</summary>
        <ol>
          {["lock", "mix", "check"].map((step) => (
            <li key={step}>{t(`fair-step-${step}`)}</li>
          ))}
        </ol>
      </details>
      <details class="fair-fold">
        <summary>{t("fair-limits")}</summary>
        <p>{t("fair-limits-text")}</p>
      </details>
      <DealList deals={deals} />
      {deals.some(hasEnded) && <RecordDownload {...props} />}
    </>
  );
}

function DealList({ deals }: { deals: readonly Evidence[] }) {
  const [all, setAll] = useState(false);
  const judged = deals.flatMap((evidence) => {
    const verdict = verdictOn(evidence);
    return verdict ? { ...evidence, ...verdict } : [];
  });
  const listed = judged
    .toReversed()
    .filter(({ result }, at) => all || at < LISTED_AT_FIRST || /failed|abandoned/.test(result));
  return (
    <>
      <ul class="fair-deals">
        {listed.map(({ deal, digest, offer, result, reason }) => (
          <li
            key={deal}
            data-testid="deal"
            data-deal={deal}
            data-result={result}
            data-reason={reason}
          >
            <Shield result={result} />
            <strong>{t("fair-deal", { deal })}</strong>
            <code>{(digest ?? offer)?.slice(0, SHORT_DIGEST)}</code>
            <small class={result === "failed" ? "bad" : "muted"}>{t(`fair-why-${reason}`)}</small>
          </li>
        ))}
      </ul>
      {listed.length < judged.length && (
        <Button kind="quiet" size="small" data-testid="all-deals" onClick={() => setAll(true)}>
          {t("fair-show-all", { count: judged.length })}
        </Button>
      )}
    </>
  );
}

/** The record as it stood when the panel opened, so that the digest holds still to be compared. */
function RecordDownload({ table, deals }: PanelProps) {
  const { value, error } = useAnswer(() => deals.record(), []);
  if (error) return <p class="error">{error}</p>;
  if (!value) return null;
  const { from, to, digest } = value;
  return (
    <>
      <a
        class="button"
        href={withQuery(dealsPath(table.id), { from, to })}
        download
        data-testid="deals-download"
      >
        {t(from === to ? "fair-download-one" : "fair-download", { from, to })}
      </a>
      <p class="muted rail-small">
        {rich("fair-compare", { command: <code>omaha verify FILE</code> })}
      </p>
      <code class="fair-digest" data-testid="record-digest">
        {digest}
      </code>
    </>
  );
}
