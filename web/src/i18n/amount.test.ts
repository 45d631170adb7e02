import { expect, test } from "vitest";
import { readAmount } from "./amount";

test.each([
  ["٣٠", 30],
  ["۳۰", 30],
  ["30", 30],
  [" \u200f30 ", 30],
  ["١٬٠٠٠", 1000],
  ["1,000", 1000],
  ["1 000", 1000],
  ["1\u202f000\u202f000", 1_000_000],
])("%s is %d", (typed, amount) => {
  expect(readAmount(typed)).toBe(amount);
});

test.each(["", "-5", "4.5", "4,5", "٤٫٥", "1.000", "0,500", "1,00", "1e3", "NaN", "9".repeat(30)])(
  "%s is refused",
  (typed) => {
    expect(readAmount(typed)).toBeNull();
  },
);
