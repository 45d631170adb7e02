import "./chart.css";
import { useState } from "preact/hooks";
import { formatNumber, formatSigned, t } from "../../../i18n";
import { decimals, Net } from "../shared/parts";
import { ticks } from "./ticks";

interface PlotPoint {
  hands: number;
  net: number;
  fair: number;
}

/** Two lines over the hands played. The figures above it follow the pointer or the arrow keys. */
export function Chart({ points, places }: { points: PlotPoint[]; places: number }) {
  const [pointed, setPointed] = useState<number>();
  const last = points.length - 1;
  const at = Math.min(pointed ?? last, last);
  const shown = points[at] as PlotPoint;
  const hands = (points[last] as PlotPoint).hands;
  const values = points.flatMap(({ net, fair }) => [net, fair]);
  const gridlines = ticks(values, 10 ** -places);
  const [low, high] = [Math.min(...gridlines, ...values), Math.max(...gridlines, ...values)];
  const x = (count: number) => (100 * count) / hands;
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const line = (name: "net" | "fair") => points.map((p) => `${x(p.hands)},${y(p[name])}`).join(" ");
  const signed = (value: number) => formatSigned(value, decimals(places));
  const after = t("stats-after", { count: shown.hands });
  const point = ({ offsetX, currentTarget }: PointerEvent) => {
    const share = offsetX / (currentTarget as HTMLElement).clientWidth;
    setPointed(Math.round(last * Math.min(1, Math.max(0, share))));
  };
  return (
    <div class="chart">
      <dl class="chart-legend">
        <Figure name="net" value={shown.net} places={places} />
        <Figure name="fair" value={shown.fair} places={places} />
        <Figure name="luck" value={shown.net - shown.fair} places={places} />
      </dl>
      <div class="chart-plot" dir="ltr">
        {gridlines.map((gridline) => (
          <span
            key={gridline}
            class="chart-gridline"
            data-zero={!gridline}
            style={{ top: `${y(gridline)}%` }}
          >
            <small aria-hidden="true">
              {formatSigned(gridline, high - low < 1e6 ? {} : COMPACT)}
            </small>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${line("net")} 100,${y(0)}`} />
          <polyline class="fair" points={line("fair")} />
          <polyline class="net" points={line("net")} />
        </svg>
        {(["fair", "net"] as const).map((name) => (
          <span
            key={name}
            class={`chart-dot ${name}`}
            style={{ left: `${x(shown.hands)}%`, top: `${y(shown[name])}%` }}
          />
        ))}
        <input
          type="range"
          max={last}
          value={at}
          aria-label={t("stats-chart")}
          aria-valuetext={t("stats-point", {
            after,
            net: signed(shown.net),
            fair: signed(shown.fair),
          })}
          onInput={(event) => setPointed(event.currentTarget.valueAsNumber)}
          onPointerMove={point}
          onPointerLeave={(event) => event.pointerType === "mouse" && setPointed(undefined)}
          onBlur={() => setPointed(undefined)}
        />
      </div>
      <p class="chart-axis muted" dir="ltr">
        <span>{formatNumber(0)}</span>
        <bdi>{after}</bdi>
        <span>{formatNumber(hands)}</span>
      </p>
    </div>
  );
}

const COMPACT = { notation: "compact", maximumSignificantDigits: 3 } as const;

function Figure({ name, value, places }: { name: string; value: number; places: number }) {
  return (
    <div class={name}>
      <dt>{t(`stats-line-${name}`)}</dt>
      <dd data-testid={name}>
        <Net value={value} places={places} />
      </dd>
    </div>
  );
}
