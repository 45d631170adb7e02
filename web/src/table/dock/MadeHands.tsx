import { phraseText } from "../../hands/phrases";
import { t } from "../../i18n";
import type { MadeHand } from "../../wire.gen";

/** The player's hand on each of two boards, for which their plate has no space. */
export function MadeHands({ hands }: { hands: readonly MadeHand[] }) {
  if (hands.length < 2) return null;
  return (
    <dl class="dock-made-hands" data-testid="made-hands">
      {hands.map(({ name, low }, board) => (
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
