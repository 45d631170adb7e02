import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { formatNumber, t } from "../i18n";
import { readAmount } from "../i18n/amount";

interface FieldProps {
  label: ComponentChildren;
  hint?: ComponentChildren;
  error?: string | null;
  "data-testid"?: string;
}

interface TextFieldProps extends FieldProps {
  value: string;
  onChange: (text: string) => void;
  placeholder?: string;
  maxLength?: number;
  autocomplete?: string;
  inputMode?: "numeric" | "text";
  secret?: boolean;
}

export function TextField({ label, hint, error, onChange, secret, ...native }: TextFieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        autocomplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...native}
      />
      <small id={`${id}-note`} class={error ? "error" : "muted"} aria-live="polite">
        {error || hint}
      </small>
    </div>
  );
}

interface AmountFieldProps extends FieldProps {
  /** Null while the text is not a whole number. */
  value: number | null;
  onChange: (amount: number | null) => void;
}

/** A number of chips. It is a text field, since `type="number"` drops Arabic digits. */
export function AmountField({ value, onChange, error, ...field }: AmountFieldProps) {
  const [text, type] = useAmountText(value, onChange);
  const problem = value === null ? t("amount-not-whole") : error;
  return <TextField {...field} value={text} onChange={type} error={problem} inputMode="numeric" />;
}

/** The text for an amount: what was typed, for as long as it still means `value`. */
export function useAmountText(value: number | null, onChange: (amount: number | null) => void) {
  const [typed, setTyped] = useState("");
  const stands = value === null || readAmount(typed) === value;
  const type = (text: string) => {
    setTyped(text);
    onChange(readAmount(text));
  };
  return [stands ? typed : formatNumber(value, { useGrouping: false }), type] as const;
}

interface SwitchProps {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  "data-testid"?: string;
}

export function Switch({ label, onChange, ...native }: SwitchProps) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        onChange={(event) => onChange(event.currentTarget.checked)}
        {...native}
      />
    </label>
  );
}
