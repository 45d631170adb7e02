import type { Phrase } from "../../wire.gen";

/** A fact about the cards, and the reasons for advice that make the same point in other words. */
const RETOLD_AS: Record<string, string[]> = {
  "start-no-low": ["teach-start-no-low"],
  "start-weak-low": ["teach-start-weak-low"],
  "start-best-low": ["teach-start-nut-low", "teach-start-covered-low"],
  "start-spare-low": ["teach-start-covered-low"],
  "start-dangler": ["teach-dangler"],
  "start-suited-ace": ["teach-suited-ace"],
};

/** The facts that the advice above them has not given as its reasons already. */
export function untold(facts: readonly Phrase[], reasons: readonly Phrase[] = []): Phrase[] {
  const told = new Set(reasons.map(({ code }) => code));
  return facts.filter(({ code }) => ![code, ...(RETOLD_AS[code] ?? [])].some((it) => told.has(it)));
}
