import "./range.css";
import { t } from "../../../i18n";
import { className, LOWS, MADE } from "../../../ranges/classes";
import type { RangeBreakdown } from "../../../wire.gen";
import { percent, ShareBar } from "../Hand";

const DRAWS = ["nut_flush_draw", "flush_draw", "wrap", "straight_draw"];
const LEAST_SHOWN = 0.0005;

/** What a range was read as, how many hands fit, and how they hit the board. */
export function RangePanel({ breakdown, hiLo }: { breakdown: RangeBreakdown; hiLo: boolean }) {
  const { reading, hands, share, classes } = breakdown;
  const shareOf = (name: string) => classes?.[name] ?? 0;
  const onlySets = Math.abs(shareOf("three_of_a_kind") - shareOf("set")) < LEAST_SHOWN;
  const rows = [...MADE, ...DRAWS, ...LOWS, "air"].filter(
    (name) => shareOf(name) >= LEAST_SHOWN && !(onlySets && name === "three_of_a_kind"),
  );
  return (
    <div class="range-panel" data-testid="range-panel">
      <p>{reading}</p>
      <p class="muted">{t("range-count", { count: hands, share: percent(share) })}</p>
      {classes && (
        <dl aria-label={t("calculator-hits")}>
          {rows.map((name) => (
            <div key={name}>
              <dt>{className(name, hiLo)}</dt>
              <dd>
                <ShareBar share={shareOf(name)} />
                <span>{percent(shareOf(name))}</span>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
