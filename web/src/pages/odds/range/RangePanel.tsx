import "./range.css";
import { t } from "../../../i18n";
import type { RangeProfile } from "../../../wire.gen";
import { percent, ShareBar } from "../Hand";
import { className, MADE } from "./classes";

const DRAWS = ["nut_flush_draw", "flush_draw", "wrap", "straight_draw", "air"];
const LEAST_SHOWN = 0.0005;

/** What a range was read as, how many hands fit, and how they hit the board. */
export function RangePanel({ profile }: { profile: RangeProfile }) {
  const { reading, hands, share, classes } = profile;
  const rows = [...MADE, ...DRAWS].filter((name) => (classes?.[name] ?? 0) >= LEAST_SHOWN);
  return (
    <div class="range-panel" data-testid="range-panel">
      <p>{reading}</p>
      <p class="muted">{t("range-count", { count: hands, share: percent(share) })}</p>
      {classes && (
        <dl aria-label={t("calculator-hits")}>
          {rows.map((name) => (
            <div key={name}>
              <dt>{className(name)}</dt>
              <dd>
                <ShareBar share={classes[name] ?? 0} />
                <span>{percent(classes[name] ?? 0)}</span>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
