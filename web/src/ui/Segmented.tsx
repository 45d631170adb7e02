import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SegmentedProps<T> {
  label: string;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
  "data-testid"?: string;
}

/** One choice out of a few, as radio buttons that look like a row of keys. */
export function Segmented<const T extends string | number | boolean>(props: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset class="segmented" data-testid={props["data-testid"]}>
      <legend class={props.hideLabel ? "visually-hidden" : undefined}>{props.label}</legend>
      <div>
        {props.options.map(({ value, label }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              value={String(value)}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
