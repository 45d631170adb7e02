import { beforeEach, expect, test, vi } from "vitest";
import { stored } from "./stored";
import { emptyStorage } from "./stored.test-kit";

let items: Record<string, string>;
let page: EventTarget;

beforeEach(() => {
  items = emptyStorage();
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
});

function hear(type: string, details: object): void {
  page.dispatchEvent(Object.assign(new Event(type), details));
}

test.each([
  ["storage", { key: "omaha.steps" }],
  ["pageshow", { persisted: true }],
])("another tab's value is taken up on %s, and built on", (type, details) => {
  const steps = stored<number[]>("steps", []);
  items["omaha.steps"] = "[ 1 ]";
  hear(type, details);
  expect(items["omaha.steps"]).toBe("[ 1 ]"); // not written back
  steps.value = [...steps.value, 2];
  expect(items["omaha.steps"]).toBe("[1,2]");
});

test("cleared storage brings back the first value, and stays clear", () => {
  const sound = stored("sound", true);
  sound.value = false;
  delete items["omaha.sound"];
  hear("storage", { key: null });
  expect([sound.value, items]).toEqual([true, {}]);
});
