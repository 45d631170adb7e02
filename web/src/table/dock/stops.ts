const STOPS = 60;

/** The amounts that the slider stops at: round ones, closer together at the small end. */
export function sliderStops(least: number, most: number, step: number): number[] {
  const between = Array.from({ length: STOPS }, (_, at) => {
    const exact = least + (most - least) * (at / STOPS) ** 2;
    return Math.round(exact / step) * step;
  }).filter((amount) => least < amount && amount < most);
  return [...new Set([least, ...between, most])];
}
