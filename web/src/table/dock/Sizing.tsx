import { formatNumber, t } from "../../i18n";
import { Button } from "../../ui/Button";
import { useAmountText } from "../../ui/Field";
import type { RaiseSizes } from "../../wire.gen";
import { sliderStops } from "./stops";

interface SizingProps {
  sizes: RaiseSizes;
  allIn: number;
  step: number;
  amount: number | null;
  invalid: boolean;
  onChange: (amount: number | null) => void;
  onEnter: () => void;
}

/** Three ways to choose how much to raise to. None of them makes the move. */
export function Sizing({ sizes, allIn, step, amount, invalid, onChange, onEnter }: SizingProps) {
  const [text, type] = useAmountText(amount, onChange);
  const stops = sliderStops(sizes.least, sizes.most, step);
  const stop = Math.max(
    0,
    stops.findLastIndex((each) => each <= (amount ?? 0)),
  );
  const presets = {
    least: sizes.least,
    "half-pot": sizes.half_pot,
    pot: sizes.pot,
    "all-in": allIn,
  };
  const chosen = Object.entries(presets).find(([, to]) => to === amount)?.[0];
  return (
    <div class="sizing">
      {Object.entries(presets).map(([name, to]) => (
        <Button
          key={name}
          size="small"
          data-testid={`size-${name}`}
          aria-pressed={name === chosen}
          disabled={to > sizes.most}
          title={formatNumber(to)}
          onClick={() => onChange(to)}
        >
          {t(`size-${name}`)}
        </Button>
      ))}
      <input
        type="range"
        class="bet-slider"
        max={stops.length - 1}
        value={stop}
        aria-label={t("size-slider")}
        aria-valuetext={formatNumber(stops[stop] ?? 0)}
        onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? null)}
      />
      <input
        type="text"
        inputMode="numeric"
        enterKeyHint="send"
        autocomplete="off"
        dir="ltr"
        value={text}
        aria-label={t("size-field", { least: sizes.least, most: sizes.most })}
        aria-invalid={invalid}
        aria-describedby="guidance"
        data-testid="amount"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") event.currentTarget.closest<HTMLElement>(".moves")?.focus();
          if (event.key !== "Enter") return;
          // Or this same key press would answer the question that an all-in asks.
          event.preventDefault();
          if (!event.repeat) onEnter();
        }}
      />
    </div>
  );
}
