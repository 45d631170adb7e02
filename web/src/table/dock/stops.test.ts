import { expect, test } from "vitest";
import { sliderStops } from "./stops";

test.each([
  [20, 1000, 5],
  [37, 41, 5],
  [13, 13, 5],
  [2, 1_000_000_000, 1],
])("the stops from %d to %d rise from one end to the other", (least, most, step) => {
  const stops = sliderStops(least, most, step);
  expect([stops[0], stops.at(-1)]).toEqual([least, most]);
  expect(stops).toEqual([...new Set(stops)].sort((a, b) => a - b));
  expect(stops.slice(1, -1).filter((amount) => amount % step)).toEqual([]);
});
