import { expect, test } from "vitest";
import { termsOf, toggled } from "./terms";

test("terms of one row are alternatives, and rows all apply", () => {
  expect(["KK", "AA"].reduce(toggled, "")).toBe("AA,KK");
  expect(["$ds", "KK", "AA", "30%", "15%"].reduce(toggled, "")).toBe("15%:(AA,KK):$ds");
  expect(toggled("(AA,KK):$ds", "AA")).toBe("KK:$ds");
});

test("a range that means something else is not taken for its terms", () => {
  expect(termsOf("AA,KK:$ds")).toEqual([]);
  expect(toggled("AsKs", "AA")).toBe("AA");
});
