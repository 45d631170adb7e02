/** The player's own mistakes, kept until practice puts each one right. */
import { computed } from "@preact/signals";
import { stored } from "../stored";
import type { Line } from "../wire.gen";

interface Mistake {
  line: Line;
  /** It is remembered still, so that reading the same review again does not bring it back. */
  mended: boolean;
}

const MOST = 200;
const saved = stored<unknown>("mistakes", null);

export const mistakes = computed<Mistake[]>(() => {
  const { version, list } = Object(saved.value);
  return version === 1 && Array.isArray(list) ? list.filter((it) => it?.line) : [];
});

/** The one that has waited longest comes first. */
export const waitingMistakes = computed(() =>
  mistakes.value.filter(({ mended }) => !mended).map(({ line }) => line),
);

/** Mistakes that were made in play. */
export function noteMistakes(lines: readonly Line[]): void {
  const known = new Set(mistakes.peek().map(({ line }) => JSON.stringify(line)));
  const fresh = lines.filter((line) => !known.has(JSON.stringify(line)));
  if (fresh.length)
    saveMistakes([...mistakes.peek(), ...fresh.map((line) => ({ line, mended: false }))]);
}

/** A try in practice. A wrong one goes to the back of the queue. */
export function noteTry(line: Line, right: boolean): void {
  const others = mistakes.peek().filter((it) => JSON.stringify(it.line) !== JSON.stringify(line));
  const known = others.length < mistakes.peek().length;
  if (known || !right) saveMistakes([...others, { line, mended: right }]);
}

export function saveMistakes(list: Mistake[]): void {
  saved.value = { version: 1, list: list.slice(-MOST) };
}
