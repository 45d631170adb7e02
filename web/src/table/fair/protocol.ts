/** The arithmetic of a deal's proof, as `docs/fair-deal.md` sets it out. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { BOARD_SIZE, DECK_SIZE, GAMES, holeSize } from "../../cards/sizes";
import type { Layout, Party, Proof } from "../../wire.gen";

const MOST_PLAYERS = 10;
const HEX_256 = /^[0-9a-f]{64}$/;
const CARD = /^[2-9TJQKA][cdhs]$/;

export type Fault = "malformed" | "seed" | "offer" | "order" | "card" | "unopened" | "reused";

// Plain http, as on a home network, has `getRandomValues` but no `crypto.subtle`.
export function hashLines(lines: readonly (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(lines.join("\n"))));
}

export function freshSecret(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export function dealDigest({ table, deal, layout, parties, commitments }: Proof): string {
  const promises = parties.map(
    (party) => `${party.seat} ${party.bot ? "bot" : "person"} ${party.commitment ?? "-"}`,
  );
  const seeds = parties.map((party) => party.seed ?? "-");
  const head = layout
    ? ["omaha-deal-2", table, deal, `${layout.game} ${layout.boards}`]
    : ["omaha-deal-1", table, deal];
  return hashLines([...head, ...promises, ...commitments, ...seeds]);
}

/** What the slots mean. The protocol's first version named no layout, and had only one. */
export function layoutOf({ layout }: Proof): Layout {
  return layout ?? { game: "high", boards: 1 };
}

/** The digest with no seed in it: it pins all that the server promised before it knew any. */
export function offerDigest(proof: Proof): string {
  return dealDigest({ ...proof, parties: proof.parties.map((one) => ({ ...one, seed: null })) });
}

/** The position of the deck that fills each slot. */
export function positionsOf(digest: string): number[] {
  return Array.from({ length: DECK_SIZE }, (_, at) => ({ at, key: hashLines([digest, at]) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ at }) => at);
}

/** The first thing in a proof that contradicts the rest of it. */
export function faultIn(proof: Proof): Fault | undefined {
  const { parties, commitments, openings } = proof;
  if (!isWellFormed(proof)) return "malformed";
  if (parties.some(({ seed, commitment }) => seed != null && hashLines([seed]) !== commitment)) {
    return "seed";
  }
  if (dealDigest(proof) !== proof.digest) return "offer";
  const positions = positionsOf(proof.digest);
  const opens = openings.every(({ slot, card, salt }) => {
    const position = positions[slot] ?? -1;
    return hashLines([position, card, salt]) === commitments[position];
  });
  if (!opens) return "card";
  return opensOwnCards(proof) ? undefined : "unopened";
}

export function isDealt({ stage, openings }: Proof): boolean {
  return openings.length > 0 || stage === "dealt" || stage === "finished";
}

/** A field that held a line feed would let the same digest be split into another offer. */
function isWellFormed(proof: Proof): boolean {
  const { table, deal, parties, commitments, player, openings } = proof;
  const { game, boards } = layoutOf(proof);
  if (!GAMES.includes(game) || ![1, 2].includes(boards)) return false;
  const slots = holeSize(game) * parties.length + BOARD_SIZE * boards;
  return (
    slots <= DECK_SIZE &&
    isOneLine(table) &&
    Number.isInteger(deal) &&
    parties.length >= 2 &&
    parties.length <= MOST_PLAYERS &&
    parties.every(isParty) &&
    (player == null || isIndex(player, parties.length)) &&
    commitments.length === DECK_SIZE &&
    commitments.every((commitment) => HEX_256.test(commitment)) &&
    openings.every(
      ({ slot, card, salt }) => isIndex(slot, slots) && CARD.test(card) && isOneLine(salt),
    )
  );
}

/** A bot's seed would be the server's own, to use or drop unmarked once it knew the others. */
function isParty({ seat, bot, commitment, seed }: Party): boolean {
  const parts = [commitment, seed].filter((part) => part != null);
  return isIndex(seat, MOST_PLAYERS) && parts.every((part) => !bot && HEX_256.test(part));
}

function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}

function isOneLine(text: string): boolean {
  return typeof text === "string" && !text.includes("\n");
}

/** Without the player's own cards, a proof would pass with nothing checked. */
function opensOwnCards(proof: Proof): boolean {
  if (proof.player == null || !isDealt(proof)) return true;
  const slots = new Set(proof.openings.map(({ slot }) => slot));
  const size = holeSize(layoutOf(proof).game);
  const own = [...slots].filter((slot) => Math.floor(slot / size) === proof.player);
  return own.length === size;
}
