/**
 * The spot on the page: a text for each hand, for the board and for the dead cards.
 * The server reads whatever is typed. Here, only plain notation is taken apart, to draw and tap it.
 */
import { BOARD_SIZE, GAMES, holeSize, mostPlayers } from "../../cards/sizes";
import type { TypedSpot } from "../../wire.gen";

export const ANY = "*";
export const FEWEST_HANDS = 2;
const MOST_HANDS = 10;
const SLOTS = /[2-9TJQKA*][cdhs]?/g;

/** A hand by its number from 0, the board, or the dead cards. */
export type Field = number | "board" | "dead";

/** Where the next tapped card goes. */
export interface CardPlace {
  field: Field;
  at: number;
}

export const EMPTY: TypedSpot = { hands: ["", ""], board: "", dead: "", game: "high" };

export function fromQuery(query: URLSearchParams): TypedSpot {
  const hands = query.getAll("hand").slice(0, MOST_HANDS);
  while (hands.length < FEWEST_HANDS) hands.push("");
  const game = GAMES.find((it) => it === query.get("game")) ?? EMPTY.game;
  return { hands, board: query.get("board") ?? "", dead: query.get("dead") ?? "", game };
}

export function addressOf(spot: TypedSpot): string {
  const query = new URLSearchParams(isEmpty(spot) ? [] : spot.hands.map((hand) => ["hand", hand]));
  if (spot.board) query.set("board", spot.board);
  if (spot.dead) query.set("dead", spot.dead);
  if (spot.game !== EMPTY.game) query.set("game", spot.game);
  return `/odds?${query}`.replace(/\?$/, "");
}

export function hasRoom({ hands, game }: TypedSpot): boolean {
  return hands.length < mostPlayers(game, 1);
}

export function isEmpty(spot: TypedSpot): boolean {
  return spot.hands.length === FEWEST_HANDS && fieldsOf(spot).every((it) => !textOf(spot, it));
}

export function fieldsOf(spot: TypedSpot): Field[] {
  return [...spot.hands.keys(), "board", "dead"];
}

export function textOf(spot: TypedSpot, field: Field): string {
  return (typeof field === "number" ? spot.hands[field] : spot[field]) ?? "";
}

export function withText(spot: TypedSpot, field: Field, text: string): TypedSpot {
  if (typeof field !== "number") return { ...spot, [field]: text };
  return { ...spot, hands: spot.hands.map((hand, at) => (at === field ? text : hand)) };
}

/** A tap changes one field of the `plain` spot. The others stay as they were typed. */
export function withTapped(typed: TypedSpot, plain: TypedSpot, tapped: TypedSpot): TypedSpot {
  return fieldsOf(typed)
    .filter((field) => textOf(tapped, field) !== textOf(plain, field))
    .reduce((spot, field) => withText(spot, field, textOf(tapped, field)), typed);
}

/** In a game with fewer private cards, a row of cards loses an unknown one, or else its last. */
export function withGame(typed: TypedSpot, plain: TypedSpot, game: TypedSpot["game"]): TypedSpot {
  const hands = typed.hands.map((text, at) => {
    const cards = textOf(plain, at);
    const slots: string[] = (isPlain(cards) && cards.match(SLOTS)) || [];
    if (holeSize(game) >= holeSize(typed.game) || slots.length <= holeSize(game)) return text;
    const dropped = slots.includes(ANY) ? slots.lastIndexOf(ANY) : slots.length - 1;
    return slots.filter((_, place) => place !== dropped).join("");
  });
  return { ...typed, hands, game };
}

/** Whether it is a row of cards, some perhaps with no rank or no suit. Any other hand is a range. */
export function isPlain(text: string): boolean {
  return !text.replace(SLOTS, "");
}

export function isCard(slot: string): boolean {
  return slot.length === 2 && !slot.startsWith(ANY);
}

/** What each place of a field holds: a card, a rank, a suit (`*s`) or `ANY`. */
export function slotsOf(spot: TypedSpot, field: Field): string[] {
  const text = textOf(spot, field);
  const slots = (isPlain(text) && text.match(SLOTS)) || [];
  const due = field === "board" ? BOARD_SIZE : holeSize(spot.game);
  const size = field === "dead" ? slots.length + 1 : due;
  return Array.from({ length: size }, (_, at) => slots[at] ?? ANY);
}

export function withSlot(spot: TypedSpot, { field, at }: CardPlace, slot: string): TypedSpot {
  const slots = slotsOf(spot, field).map((held, index) => (index === at ? slot : held));
  // A hand keeps its gaps, so that no card moves under the finger.
  const kept = typeof field === "number" ? slots : slots.filter((held) => held !== ANY);
  return withText(spot, field, kept.join("").replace(/\*+$/, ""));
}

export function placesOf(spot: TypedSpot): (CardPlace & { slot: string })[] {
  return fieldsOf(spot).flatMap((field) =>
    slotsOf(spot, field).map((slot, at) => ({ field, at, slot })),
  );
}

/** The first empty place from `from` on, passing over ranges. Dead cards must be asked for. */
export function nextPlace(spot: TypedSpot, from: CardPlace): CardPlace | null {
  const fields = fieldsOf(spot);
  const ahead =
    from.field === "dead" ? ["dead" as const] : fields.slice(fields.indexOf(from.field), -1);
  for (const field of ahead) {
    const at = slotsOf(spot, field).indexOf(ANY);
    if (at >= 0 && isPlain(textOf(spot, field))) return { field, at };
  }
  return null;
}
