/** The coach's phrases as sentences. Hand names, traps and verdicts need the area `hands`. */
import { type ComponentChildren, h, type VNode } from "preact";
import { CardText } from "../cards/CardText";
import { spokenCard } from "../cards/faces";
import { formatList, formatNumber, rich, t } from "../i18n";
import type { Phrase } from "../wire.gen";

/** A sentence or a label as plain text, with any cards spelled out. */
export function phraseText(phrase: Phrase): string {
  return capital(spell(phrase));
}

/** The same with its cards drawn. */
export function richPhrase(phrase: Phrase): ComponentChildren {
  const drawn = values<VNode>(phrase, (cards) => h(CardText, { cards }) as VNode);
  const [first, ...rest] = rich(phrase.code, drawn) as ComponentChildren[];
  return [capital(String(first)), ...rest];
}

/** Text for the middle of another sentence: "a pair of kings". */
function spell(phrase: Phrase): string {
  const spoken = values(phrase, (cards) => formatList(cards.map(spokenCard)));
  return t(phrase.code, spoken);
}

function values<Row>(phrase: Phrase, row: (cards: string[]) => Row) {
  const entries = Object.entries(phrase.args).map(([name, value]) => {
    if (typeof value !== "object") return [name, local(value)] as const;
    return [name, "code" in value ? spell(value) : row([...value])] as const;
  });
  return Object.fromEntries<string | number | Row>(entries);
}

/** A room's decimal amounts come as text, such as "12.50", and are written the reader's way. */
function local(value: string | number): string | number {
  // A low's ranks stay on one line, since its two halves would swap sides in Arabic.
  if (/^[2-8](-[2-8A])+$/.test(`${value}`)) return `${value}`.replaceAll("-", "-\u2060");
  const fraction = typeof value === "string" && /^\d+\.(\d+)$/.exec(value)?.[1];
  if (!fraction) return value;
  const places = Number(fraction) ? fraction.length : 0;
  return formatNumber(Number(value), { minimumFractionDigits: places });
}

function capital(text: string): string {
  return text.replace(/^\u2068*\p{Ll}/u, (start) => start.toUpperCase());
}
