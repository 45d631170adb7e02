import "./advice.css";
import { t } from "../i18n";
import type { GradedMove } from "../wire.gen";
import { AdviceFigures } from "./AdviceFigures";
import { phraseText, richPhrase } from "./phrases";

export function Verdict({ verdict }: Pick<GradedMove, "verdict">) {
  return (
    <span class="verdict" data-verdict={verdict}>
      {t("review-verdict", { verdict })}
    </span>
  );
}

/** The verdict in a sentence, the reasons for the coach's own move, and the figures. */
export function Judgement({ graded: { said, advice, played } }: { graded: GradedMove }) {
  // The verdict already says that it is an estimate, or close.
  const caveats = [advice.unsure ? advice.caveat : null, advice.tournament].filter(
    (it) => it !== null,
  );
  return (
    <>
      <p data-testid="judgement">{phraseText(said)}</p>
      <p class="muted">{advice.reasons.flatMap((reason) => [richPhrase(reason), " "])}</p>
      {caveats.length > 0 && <p class="muted">{caveats.map(phraseText).join(" ")}</p>}
      <AdviceFigures advice={advice} played={played} />
    </>
  );
}

export function isError({ verdict }: Pick<GradedMove, "verdict">): boolean {
  return verdict === "mistake" || verdict === "blunder";
}
