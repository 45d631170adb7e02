import { t } from "../i18n";

export const LOWS = ["nut_low", "low", "nut_low_draw", "low_draw"];

const OWN_NAMES = [
  "nuts",
  "set",
  "overpair",
  "top_pair",
  "nut_flush_draw",
  "flush_draw",
  "wrap",
  "straight_draw",
  ...LOWS,
  "air",
];

/** The strongest first. A hand can be in several classes. */
export const MADE = [
  "nuts",
  "four_of_a_kind",
  "full_house",
  "flush",
  "straight",
  "three_of_a_kind",
  "set",
  "two_pair",
  "overpair",
  "top_pair",
];

export function className(name: string, hiLo: boolean): string {
  const id = hiLo && name === "nuts" ? "nut-high" : name.replaceAll("_", "-");
  return OWN_NAMES.includes(name) ? t(`range-class-${id}`) : t(`category-${id}`);
}
