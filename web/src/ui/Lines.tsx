import "./lines.css";

interface LinesProps {
  label: string;
  /** Each is drawn in the colour of the class `line-N`. */
  lines: readonly (readonly number[])[];
  format: (value: number) => string;
}

/** A small chart. What it shows must also stand beside it in figures. */
export function Lines({ label, lines, format }: LinesProps) {
  const [low, high] = [Math.min(...lines.flat()), Math.max(...lines.flat())];
  const y = (value: number) => (100 * (high - value)) / (high - low || 1);
  const points = (line: readonly number[]) =>
    line.map((value, at) => `${(100 * at) / (line.length - 1 || 1)},${y(value)}`).join(" ");
  return (
    <div class="lines" dir="ltr" role="img" aria-label={label}>
      <div>
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 0H100M0 100H100${low < 0 && high > 0 ? `M0 ${y(0)}H100` : ""}`} />
        {lines.map((line, at) => (
          <polyline key={at} class={`line-${at}`} points={points(line)} />
        ))}
      </svg>
    </div>
  );
}
