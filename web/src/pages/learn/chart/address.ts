/** The chart's address holds the spot, the search and the open cell. Practice takes the same. */
import { withQuery } from "../../../api";
import type { PreflopSpot } from "../../../wire.gen";
import { gameOf } from "../practice/GameChoice";

export const CHOICES = {
  facing: ["nobody", "limper", "limpers", "raise", "reraise", "fourth_bet"],
  seat: ["early", "hijack", "cutoff", "button", "small_blind", "big_blind"],
  stack: ["20", "40", "100", "200"],
  limit: ["none", "pot"],
} as const;

export type SpotQuery = Partial<Record<keyof PreflopSpot, string | number | null>>;

export interface HandsQuery {
  hands?: string | null;
  row?: string | null;
  suits?: string | null;
}

/** What is not one of the choices is left out, so a mistyped address still shows a chart. */
export function spotOf(query: URLSearchParams): SpotQuery {
  const lists = Object.entries<readonly string[]>({ ...CHOICES, opponent: CHOICES.seat });
  const chosen = lists.map(([name, choices]) => [
    name,
    choices.find((it) => it === query.get(name)),
  ]);
  return { game: gameOf(query), ...Object.fromEntries(chosen) };
}

export function handsOf(query: URLSearchParams): HandsQuery {
  return { hands: query.get("hands") || null, row: query.get("row"), suits: query.get("suits") };
}

export function practiceAddress(spot: PreflopSpot, hands: HandsQuery = {}): string {
  return withQuery("/learn/practice", { ...spot, ...hands });
}
