/**
 * A range as it is tapped together: rows of terms, of which a hand must fit one in each row.
 * Its text is the only state, so a range that was typed this way can be tapped on too.
 */

export const ROWS = {
  top: ["5%", "10%", "15%", "30%", "50%"],
  holding: ["AA", "KK", "QQ", "JJ-22", "AK", "AKQJ-5432", "A2", "A3"],
  shape: ["$ds", "$ss", "$np"],
  board: [
    "@nuts",
    "@straight+",
    "@set",
    "@two_pair+",
    "@overpair",
    "@top_pair",
    "@nut_flush_draw",
    "@flush_draw",
    "@wrap",
    "@straight_draw",
  ],
} as const;

export type Row = keyof typeof ROWS;

function written(terms: readonly string[]): string {
  const rows = Object.values(ROWS)
    .map((row) => row.filter((term) => terms.includes(term)))
    .filter((row) => row.length);
  return rows.map((row) => (row.length > 1 && rows.length > 1 ? `(${row})` : `${row}`)).join(":");
}

/** None for a range that tapping could not have written. */
export function termsOf(text: string): string[] {
  const terms = text.split(/[():,]/).filter(Boolean);
  return written(terms) === text ? terms : [];
}

export function toggled(text: string, term: string): string {
  const terms = termsOf(text);
  if (terms.includes(term)) return written(terms.filter((it) => it !== term));
  const isTop = (it: string) => it.endsWith("%");
  return written([...terms.filter((it) => !(isTop(it) && isTop(term))), term]);
}
