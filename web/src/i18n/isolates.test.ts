import { expect, test } from "vitest";
import { withArabicTurned, withoutIdleIsolates } from "./isolates";

// Brackets stand for the marks: ( by first letter, < right to left, > left to right, ) the end.
const MARKS: Record<string, string> = {
  "(": "\u2068",
  "<": "\u2067",
  ">": "\u2066",
  ")": "\u2069",
};
const marked = (text: string) => text.replace(/[(<>)]/g, (sign) => MARKS[sign] ?? sign);

test.each([
  ["بطاقتك ((آس) (البستوني))", "بطاقتك <<آس) <البستوني))"],
  ["((Bob): (رهان (٢٠)))، بكل الرصيد", "<(Bob): <رهان (٢٠)))، بكل الرصيد"],
  ["صافي (>−20)) و>+2 ألف)", "صافي (>−20)) و>+2 ألف)"],
])("%s is turned", (text, turned) => {
  expect(withArabicTurned(marked(text))).toBe(marked(turned));
});

test.each([
  ["((Bob) bets (20)), all-in", "Bob bets 20, all-in"],
  ["(سلمى) bets (20)", "(سلمى) bets 20"],
])("%s keeps only the marks that it needs", (text, kept) => {
  expect(withoutIdleIsolates(marked(text))).toBe(marked(kept));
});
