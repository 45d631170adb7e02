import { expect, test } from "vitest";
import { ticks } from "./ticks";

test("ticks are round, cover the values and hold zero", () => {
  expect(ticks([-130, 310], 1)).toEqual([-200, -100, 0, 100, 200, 300, 400]);
  expect(ticks([40, 90], 1)).toEqual([0, 20, 40, 60, 80, 100]);
});

test("ticks never split the smallest unit, and a flat line still has a scale", () => {
  expect(ticks([-2], 1)).toEqual([-2, -1, 0]);
  expect(ticks([0], 0.01)).toEqual([0, 0.01]);
});
