const DIRECTION_MARKS = /\p{Cf}/gu;
const EASTERN_DIGITS = /[٠-٩۰-۹]/g;
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([,٬،\s]\d{3})+)$/;

/**
 * A whole number of chips as people type it (`30`, `٣٠`, `1,000`, `1 000`), or null.
 * Separators count only between groups of three, so `4.5` and `4,5` are never read as 45.
 */
export function readAmount(typed: string): number | null {
  const text = typed
    .replace(DIRECTION_MARKS, "")
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .normalize("NFKC")
    .trim();
  const amount = Number(text.replace(/\D/g, ""));
  return WHOLE_NUMBER.test(text) && Number.isSafeInteger(amount) ? amount : null;
}
