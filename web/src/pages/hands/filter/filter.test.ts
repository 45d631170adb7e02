import { expect, test, vi } from "vitest";

vi.mock("../../../settings", () => ({}));
const { asked, filterOf, listAt } = await import("./filter");

test("the last day counts to its end", () => {
  const { since, before } = asked({ since: "2024-07-01", until: "2024-07-31" });
  expect(since).toBe(new Date(2024, 6, 1).getTime() / 1000);
  expect(before).toBe(new Date(2024, 7, 1).getTime() / 1000);
});

test("an address keeps the filter, and nothing that is none", () => {
  const filter = filterOf(new URLSearchParams("range=KK%2B&since=soon&move=4&game=&big=1"));
  expect(listAt(filter, 2)).toBe("/hands?big=1&range=KK%2B&page=2");
});
