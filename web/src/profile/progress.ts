/** What the learner has done, and which question comes next. */
import { computed } from "@preact/signals";
import { stored } from "../stored";

export interface Tally {
  asked: number;
  right: number;
  /** Grows with each miss and shrinks with each right answer. */
  debt: number;
}

export interface Progress {
  version: 1;
  /** Each as `lesson/step`. */
  steps: string[];
  /** By `drill/kind`. */
  kinds: Record<string, Tally>;
}

const DEBT_PER_MISS = 2;
const MOST_DEBT = 6;
const WEIGHT_PER_DEBT = 2;
export const UNTRIED: Tally = { asked: 0, right: 0, debt: 0 };

const saved = stored<unknown>("learn", null);

export const progress = computed(() => readProgress(saved.value));

export function saveProgress(next: Progress): void {
  saved.value = next;
}

/** Whatever is sound in what was stored. */
export function readProgress(saved: unknown): Progress {
  const { version, steps, kinds } = Object(saved);
  if (version !== 1) return { version: 1, steps: [], kinds: {} };
  return {
    version,
    steps: Array.isArray(steps) ? steps.filter((step) => typeof step === "string") : [],
    kinds: Object.fromEntries(Object.entries(Object(kinds)).filter(isTallied)),
  };
}

function isTallied(entry: [string, unknown]): entry is [string, Tally] {
  const { asked, right, debt } = Object(entry[1]);
  const counts = [asked, right, debt].every((count) => Number.isSafeInteger(count) && count >= 0);
  return counts && right <= asked && debt <= MOST_DEBT;
}

export function withStep(progress: Progress, step: string): Progress {
  return { ...progress, steps: [...new Set([...progress.steps, step])] };
}

export function withAnswer(progress: Progress, kind: string, wasRight: boolean): Progress {
  const { asked, right, debt } = progress.kinds[kind] ?? UNTRIED;
  const tally = {
    asked: asked + 1,
    right: right + Number(wasRight),
    debt: wasRight ? Math.max(0, debt - 1) : Math.min(MOST_DEBT, debt + DEBT_PER_MISS),
  };
  return { ...progress, kinds: { ...progress.kinds, [kind]: tally } };
}

/** One of `kinds`, the missed ones more often. `roll` is random, from 0 up to 1. */
export function nextKind(progress: Progress, kinds: readonly string[], roll: number): string {
  const tickets = kinds.flatMap((kind) => {
    const { debt } = progress.kinds[kind] ?? UNTRIED;
    return Array<string>(1 + WEIGHT_PER_DEBT * debt).fill(kind);
  });
  return tickets[Math.floor(roll * tickets.length)] ?? "";
}
