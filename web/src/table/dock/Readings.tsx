import { phraseText } from "../../hands/phrases";
import { t } from "../../i18n";
import type { Reading } from "../../wire.gen";

/** The player's hand on each of two boards, for which their plate has no space. */
export function Readings({ readings }: { readings: readonly Reading[] }) {
  if (readings.length < 2) return null;
  return (
    <dl class="dock-readings" data-testid="readings">
      {readings.map(({ name, low }, board) => (
        <div key={board}>
          <dt class="muted">{t("felt-which-board", { board })}</dt>
          <dd>
            {phraseText(name)} {low && <span class="low-name">{phraseText(low.name)}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
