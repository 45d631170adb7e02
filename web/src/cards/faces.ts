import { t } from "../i18n";
import { courts } from "../settings";

/** Suits on a 20 by 20 grid. They are drawn, since Arabic fonts have none. */
export const SUIT_SHAPES: Record<string, string> = {
  s: "M10 0C7 4.5 1 7.5 1 12a4.3 4.3 0 0 0 7.9 2.4C8.7 17 7.8 18.7 6.3 20h7.4c-1.5-1.3-2.4-3-2.6-5.6A4.3 4.3 0 0 0 19 12c0-4.5-6-7.5-9-12z",
  h: "M10 19.5C7 15 .5 11.5.5 6A4.9 4.9 0 0 1 10 4.3 4.9 4.9 0 0 1 19.5 6c0 5.5-6.5 9-9.5 13.5z",
  d: "M10 0q3.5 5.5 8.3 10Q13.5 14.5 10 20 6.5 14.5 1.7 10 6.5 5.5 10 0z",
  c: "M10 .3a4.4 4.4 0 0 0-3.6 7 4.4 4.4 0 1 0 2.5 6.5C8.7 16.7 7.8 18.6 6.3 20h7.4c-1.5-1.4-2.4-3.3-2.6-6.2a4.4 4.4 0 1 0 2.5-6.5A4.4 4.4 0 0 0 10 .3z",
};

/** A rank (`T`, `K`) as its card shows it. Digits stay Western: ٧ would pass for V, the jack. */
export function rankLabel(rank: string): string {
  return courts.value["KQJ".indexOf(rank)] ?? (rank === "T" ? "10" : rank);
}

/** A card in words: "ace of spades". */
export function spokenCard(card: string): string {
  const rank = card.charAt(0);
  const suit = card.charAt(1);
  return t("spoken-card", { rank, suit, number: rank === "T" ? 10 : Number(rank) });
}

/** As a player holds them: aces first, and pairs side by side. */
export function highestFirst(cards: readonly string[]): string[] {
  const place = (card: string) =>
    4 * "AKQJT98765432".indexOf(card.charAt(0)) + "shdc".indexOf(card.charAt(1));
  return cards.toSorted((one, other) => place(one) - place(other));
}
