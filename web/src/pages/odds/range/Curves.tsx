import "../../../ui/lines.css";
import "./range.css";
import { useState } from "preact/hooks";
import { Cards } from "../../../cards/Card";
import { formatPercent, t } from "../../../i18n";
import type { CurvePoint } from "../../../wire.gen";
import { nameOf } from "../Entry";
import { PlayerBadge } from "../Hand";

const LEVELS = [1, 0.75, 0.5, 0.25, 0];

/** Each range's hands from its best to its worst, with their equity against the other. */
export function Curves({ curves }: { curves: readonly (readonly CurvePoint[])[] }) {
  const [step, setStep] = useState(49);
  const points = Math.max(...curves.map((curve) => curve.length));
  const across = (at: number) => (100 * at) / (points - 1);
  const share = formatPercent((step + 1) / points, 0);
  return (
    <section class="panel stack range-curves" data-testid="range-curves">
      <div>
        <h2>{t("calculator-curves")}</h2>
        <p class="muted">{t("calculator-curves-hint")}</p>
      </div>
      <div class="lines range-plot" dir="ltr">
        <div aria-hidden="true">
          {LEVELS.map((level) => (
            <span key={level}>{formatPercent(level, 0)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={LEVELS.map((level) => `M0 ${100 * level}H100`).join("")} />
          <path class="range-cursor" d={`M${across(step)} 0V100`} />
          {curves.map((curve, player) => (
            <polyline
              key={player}
              class={`odds-player-${player}`}
              points={curve
                .map(({ equity }, at) => `${across(at)},${100 - 100 * equity}`)
                .join(" ")}
            />
          ))}
        </svg>
        <input
          type="range"
          class="bet-slider"
          max={points - 1}
          value={step}
          aria-label={t("calculator-curves")}
          aria-valuetext={t("calculator-curves-at", { share })}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="muted">{t("calculator-curves-at", { share })}</p>
      <ul>
        {curves.map(
          ({ [step]: point }, player) =>
            point && (
              <li key={player} class={`odds-chance odds-player-${player}`}>
                <PlayerBadge player={player} />
                <span class="visually-hidden">{nameOf(player)}</span>
                <Cards cards={point.hand} />
                <strong>{formatPercent(point.equity, 0)}</strong>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
