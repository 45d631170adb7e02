import { expect, test } from "vitest";
import { untold } from "./untold";

const said = (...codes: string[]) => codes.map((code) => ({ code, args: {} }));

test("a fact is left out only while the advice gives it as a reason", () => {
  const facts = said("start-no-low", "start-scattered", "low-counterfeited");
  expect(untold(facts)).toEqual(facts);
  expect(untold(facts, said("advice-open-fold"))).toEqual(facts);
  expect(untold(facts, said("teach-start-no-low", "low-counterfeited"))).toEqual(
    said("start-scattered"),
  );
});
