import { expect, test } from "vitest";
import { type Copy, changeSince, withChange } from "./copy";

const BEFORE: Copy = {
  name: "Lina",
  picture: null,
  settings: { sound: true, digits: "latn" },
  steps: ["cards/look"],
  scores: { "pots/side": { asked: 4, right: 3, debt: 2 } },
  mistakes: [{ line: "{}", mended: false }],
};
const AFTER: Copy = {
  name: "Lina",
  picture: "owl",
  settings: { sound: false, digits: "latn" },
  steps: ["cards/look", "cards/count"],
  scores: { "pots/side": { asked: 6, right: 5, debt: 0 } },
  mistakes: [{ line: "{}", mended: true }],
};

test("a change holds only what is new, and leads to the later copy", () => {
  expect(changeSince(BEFORE, BEFORE)).toEqual({});
  expect(withChange(BEFORE, changeSince(BEFORE, AFTER))).toEqual(AFTER);
});

test("a mistake that is made again stays at the back of the queue", () => {
  const queue = (lines: string) => ({
    ...BEFORE,
    mistakes: [...lines].map((line) => ({ line, mended: false })),
  });
  const change = changeSince(queue("ABC"), queue("BCAD"));
  expect(change).toEqual({ mistakes: queue("AD").mistakes });
  expect(withChange(queue("ABC"), change)).toEqual(queue("BCAD"));
  expect(changeSince(queue("ABC"), queue("BC"))).toEqual({});
});

test("what another device did meanwhile is kept", () => {
  const theirs = {
    ...BEFORE,
    name: "لينا",
    scores: { "pots/side": { asked: 9, right: 3, debt: 6 } },
  };
  const both = withChange(theirs, changeSince(BEFORE, AFTER));
  expect([both.name, both.scores["pots/side"]?.asked]).toEqual(["لينا", 11]);
});
