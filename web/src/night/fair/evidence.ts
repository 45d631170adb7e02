/**
 * What this browser knows of one deal, and the verdict that follows from it.
 *
 * Evidence only grows: the first offer, digest and card heard for a place stand, and whatever
 * contradicts them later is a fault for good. So it does no harm to hear a message twice, or late,
 * as happens with two tabs.
 */
import type { HandView, OwnView, Proof } from "../../wire.gen";
import { type Fault, faultIn, HOLE_SIZE, offerDigest } from "./protocol";

type CardsBySlot = Record<number, string>;

export interface Evidence {
  deal: number;
  stage?: Proof["stage"];
  offer?: string;
  digest?: string;
  /** The seats, in dealing order. */
  order?: string;
  /** The viewer's place in that order, by the proofs and by the views. */
  player?: number;
  playerShown?: number;
  shown: CardsBySlot;
  opened: CardsBySlot;
  ownSeedUsed?: boolean;
  allSeedsUsed?: boolean;
  /** The table has moved on, and the server has no record of how this deal ended. */
  lost?: boolean;
  fault?: Fault;
}

export type Result = "checked" | "partly" | "abandoned" | "failed";
type Gap = "watched" | "own-seed" | "other-seed" | "unproven";

export interface Verdict {
  result: Result;
  reason: Fault | Gap | "checked" | "never-dealt" | "called-off";
}

const PROGRESS = { offered: 1, dealt: 2, finished: 3, abandoned: 3 };

export function noEvidence(deal: number): Evidence {
  return { deal, shown: {}, opened: {} };
}

export function hasEnded({ stage }: Evidence): boolean {
  return stage === "finished" || stage === "abandoned";
}

/** `ownSeed` is the seed that this browser gave for this very offer, if it gave one. */
export function withProof(before: Evidence, proof: Proof, ownSeed?: string): Evidence {
  const after = structuredClone(before);
  after.fault ??= faultIn(proof);
  pin(after, "offer", offerDigest(proof), "offer");
  pin(after, "order", proof.parties.map((party) => party.seat).join(), "order");
  if (proof.player != null) pin(after, "player", proof.player, "order");
  if (proof.openings.length || proof.stage === "dealt" || proof.stage === "finished") {
    pin(after, "digest", proof.digest, "seed");
    after.allSeedsUsed = proof.parties.every((party) => party.bot || party.seed != null);
    after.ownSeedUsed ||= ownSeed != null && proof.parties[after.player ?? -1]?.seed === ownSeed;
  }
  for (const { slot, card } of proof.openings) note(after, after.opened, slot, card);
  if (!after.stage || PROGRESS[proof.stage] > PROGRESS[after.stage]) after.stage = proof.stage;
  return compared(after);
}

export function withView(before: Evidence, hand: HandView, own: OwnView): Evidence {
  const after = structuredClone(before);
  const see = (player: number, cards: readonly string[]) => {
    for (const [at, card] of cards.entries()) {
      note(after, after.shown, HOLE_SIZE * player + at, card);
    }
  };
  pin(after, "order", hand.players.map(({ face }) => face.seat).join(), "order");
  for (const [player, { cards }] of hand.players.entries()) see(player, cards);
  see(hand.players.length, hand.board);
  if (own.player != null) {
    pin(after, "playerShown", own.player, "order");
    see(own.player, own.hole);
  }
  return compared(after);
}

/** Null for an offer whose cards are yet to come. */
export function verdictOn(evidence: Evidence): Verdict | null {
  const { fault, stage, digest, lost } = evidence;
  if (fault) return { result: "failed", reason: fault };
  const dealt = Boolean(digest) || Object.keys(evidence.shown).length > 0;
  if (stage === "abandoned" || (lost && stage === "offered" && !dealt)) {
    return { result: "abandoned", reason: dealt ? "called-off" : "never-dealt" };
  }
  if (stage === "offered" && !dealt) return null;
  const gap = gapIn(evidence);
  return gap ? { result: "partly", reason: gap } : { result: "checked", reason: "checked" };
}

function gapIn(evidence: Evidence): Gap | undefined {
  if (!evidence.digest || (evidence.lost && !hasEnded(evidence))) return "unproven";
  if (evidence.player == null) return "watched";
  if (!evidence.ownSeedUsed) return "own-seed";
  return evidence.allSeedsUsed ? undefined : "other-seed";
}

function pin<K extends keyof Evidence>(to: Evidence, key: K, value: Evidence[K], fault: Fault) {
  to[key] ??= value;
  if (to[key] !== value) to.fault ??= fault;
}

function note(evidence: Evidence, cards: CardsBySlot, slot: number, card: string): void {
  cards[slot] ??= card;
  if (cards[slot] !== card) evidence.fault ??= "card";
}

function compared(evidence: Evidence): Evidence {
  evidence.fault ??= contradiction(evidence);
  return evidence;
}

function contradiction(evidence: Evidence): Fault | undefined {
  const { player, playerShown, opened } = evidence;
  if (player != null && playerShown != null && player !== playerShown) return "order";
  const cards = Object.values(opened);
  if (new Set(cards).size < cards.length) return "card";
  for (const [key, card] of Object.entries(evidence.shown)) {
    const slot = Number(key);
    if ((opened[slot] ?? card) !== card) return "card";
    // A seat that has just moved here brings cards whose proof went to the other device.
    const inherited = player == null && Math.floor(slot / HOLE_SIZE) === playerShown;
    if (hasEnded(evidence) && !opened[slot] && !inherited) return "unopened";
  }
  return undefined;
}
