import { expect, test } from "vitest";
import { nextKind, type Progress, readProgress, withAnswer, withStep } from "./progress";

const fresh = readProgress(null);

function share(progress: Progress, kind: string): number {
  const rolls = Array.from({ length: 840 }, (_, at) => (at + 0.5) / 840);
  return rolls.filter((roll) => nextKind(progress, ["a", "b", "c"], roll) === kind).length / 840;
}

test("a missed kind comes back more often, until it is answered well", () => {
  const missed = withAnswer(fresh, "b", false);
  const mended = withAnswer(withAnswer(missed, "b", true), "b", true);
  expect([fresh, missed, mended].map((it) => share(it, "b"))).toEqual([1 / 3, 5 / 7, 1 / 3]);
});

test("progress survives being stored", () => {
  const progress = withAnswer(withStep(fresh, "cards/look"), "pots/side", false);
  expect(readProgress(JSON.parse(JSON.stringify(progress)))).toEqual(progress);
});

test.each([7, "text", [], { version: 2, steps: ["x"] }, { version: 1, steps: 3, kinds: "no" }])(
  "junk such as %j is no progress",
  (junk) => expect(readProgress(junk)).toEqual(fresh),
);

test("one bad entry does not cost the others", () => {
  const good = { asked: 2, right: 1, debt: 1 };
  const kinds = { good, huge: { ...good, debt: 1e9 }, empty: null, odd: { ...good, right: -1 } };
  const progress = readProgress({ version: 1, steps: ["cards/look", 5], kinds });
  expect(progress).toEqual({ version: 1, steps: ["cards/look"], kinds: { good } });
});
