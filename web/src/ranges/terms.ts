/**
 * A range as it is tapped together: rows of terms, of which a hand must fit one in each row.
 * Its text is the only state, and a key changes only its own term, so typing and tapping mix.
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
    "@nut_low",
    "@low",
    "@nut_low_draw",
    "@low_draw",
  ],
} as const;

export type Row = keyof typeof ROWS;

const ROW_NAMES = Object.keys(ROWS) as Row[];
const KEYS: readonly string[] = Object.values(ROWS).flat();
const COMMAS = ",;،؛";
const PERCENT = /^[\d.]+%$/;

/** Alternatives, of which a hand must fit one. */
type Group = string[];

/** The text cut at each of the `signs` that stands outside all brackets. */
function split(text: string, signs: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const sign of text) {
    depth += Number("([{".includes(sign)) - Number(")]}".includes(sign));
    if (depth <= 0 && signs.includes(sign)) parts.push("");
    else parts[parts.length - 1] += sign;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** `15%:(AA,KK)` has the groups `15%` and `AA`, `KK`. A comma binds loosest, and so makes one. */
function groupsOf(text: string): Group[] {
  const alternatives = split(text, COMMAS);
  if (alternatives.length > 1) return [alternatives];
  return split(text, ":")
    .filter((part) => !/^\*+$/.test(part))
    .map((part) => split(part.replace(/^\(([^()]*)\)$/, "$1"), COMMAS));
}

/** A typed term belongs to the row that it looks like. */
function rowOf(term = ""): Row {
  if (/^[\d.-]+%/.test(term)) return "top";
  if (/^\$(ds|ss|np)$/.test(term)) return "shape";
  return term.startsWith("@") ? "board" : "holding";
}

function written(groups: Group[]): string {
  const place = (group: Group) => ROW_NAMES.indexOf(rowOf(group[0]));
  return groups
    .filter((group) => group.length)
    .toSorted((a, b) => place(a) - place(b))
    .map((group) => group.toSorted((a, b) => KEYS.indexOf(a) - KEYS.indexOf(b)))
    .map((group, _, all) => (group.length > 1 && all.length > 1 ? `(${group})` : `${group}`))
    .join(":");
}

export function termsOf(text: string): string[] {
  return groupsOf(text).flat();
}

/** The text with a key's term taken out, or added to its row. One percentage replaces another. */
export function toggled(text: string, term: string): string {
  const groups = groupsOf(text);
  if (groups.flat().includes(term)) {
    return written(groups.map((group) => group.filter((it) => it !== term)));
  }
  const row = groups.find((group) => rowOf(group[0]) === rowOf(term)) ?? [];
  const kept = row.filter((it) => !(PERCENT.test(it) && PERCENT.test(term)));
  return written([[...kept, term], ...groups.filter((group) => group !== row)]);
}

export function hasKey(text: string): boolean {
  return termsOf(text).some((term) => KEYS.includes(term));
}
