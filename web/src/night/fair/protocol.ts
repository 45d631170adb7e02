/** The arithmetic of a deal's proof, as `docs/fair-deal.md` sets it out. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Proof } from "../../wire.gen";

export const DECK_SIZE = 52;
export const HOLE_SIZE = 4;
const BOARD_SIZE = 5;
const CARD = /^[2-9TJQKA][cdhs]$/;

export type Fault = "malformed" | "seed" | "offer" | "order" | "card" | "unopened" | "reused";

// Plain http, as on a home network, has `getRandomValues` but no `crypto.subtle`.
export function hashLines(lines: readonly (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(lines.join("\n"))));
}

export function freshSecret(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export function dealDigest({ table, deal, parties, commitments }: Proof): string {
  const promises = parties.map(
    (party) => `${party.seat} ${party.bot ? "bot" : "person"} ${party.commitment ?? "-"}`,
  );
  const seeds = parties.map((party) => party.seed ?? "-");
  return hashLines(["omaha-deal-1", table, deal, ...promises, ...commitments, ...seeds]);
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
  const slots = HOLE_SIZE * parties.length + BOARD_SIZE;
  if (commitments.length !== DECK_SIZE || parties.length < 2) return "malformed";
  if (openings.some(({ slot, card }) => slot >= slots || !CARD.test(card))) return "malformed";
  if (parties.some(({ seed, commitment }) => seed != null && hashLines([seed]) !== commitment)) {
    return "seed";
  }
  if (dealDigest(proof) !== proof.digest) return "offer";
  const positions = positionsOf(proof.digest);
  const opens = openings.every(({ slot, card, salt }) => {
    const position = positions[slot] ?? -1;
    return hashLines([position, card, salt]) === commitments[position];
  });
  return opens ? undefined : "card";
}
