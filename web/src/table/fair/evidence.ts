/**
 * What this browser knows of one deal, and the verdict that follows from it.
 *
 * Evidence only grows: the first offer, digest and card heard for a place stand, and whatever
 * contradicts them later is a fault for good. So it does no harm to hear a message twice, or late,
 * as happens with two tabs.
 */
import { BOARD_SIZE, type GameId, holeSize } from "../../cards/sizes";
import type { HandView, OwnView, Proof } from "../../wire.gen";
import { type Fault, faultIn, isDealt, layoutOf, offerDigest } from "./protocol";

type CardsBySlot = Record<number, string>;

export interface Evidence {
  deal: number;
  stage?: Proof["stage"];
  offer?: string;
  digest?: string;
  /** By the proofs and by the views alike. */
  game?: GameId;
  /** The seats, in dealing order. */
  order?: string;
  /** Which of them are bots, and so owe no seed. */
  bots?: string;
  /** The viewer's place in that order, by the proofs and by the views. */
  player?: number;
  playerShown?: number;
  shown: CardsBySlot;
  opened: CardsBySlot;
  ownSeedUsed?: boolean;
  allSeedsUsed?: boolean;
  /** The hand is over or gone, so the proof of its end should have come. */
  due?: boolean;
  /** The table has moved on, and the server has no record of how this deal ended. */
  lost?: boolean;
  fault?: Fault;
}

export type DealResult = "checked" | "partly" | "abandoned" | "failed";
type Gap = "watched" | "own-seed" | "other-seed" | "unproven";

export interface DealVerdict {
  result: DealResult;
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
  pin(after, "game", layoutOf(proof).game, "offer");
  pinPlayers(after, proof.parties);
  if (proof.player != null) pin(after, "player", proof.player, "order");
  if (isDealt(proof)) {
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
  const size = holeSize(hand.game);
  const see = (player: number, cards: readonly string[]) => {
    for (const [at, card] of cards.entries()) {
      note(after, after.shown, size * player + at, card);
    }
  };
  const identities = hand.players.map(({ identity }) => identity);
  pinPlayers(after, identities);
  pin(after, "game", hand.game, "offer");
  if (hand.over) after.due = true;
  for (const [player, { cards }] of hand.players.entries()) see(player, cards);
  for (const [run, board] of hand.boards.entries()) {
    const start = size * hand.players.length + BOARD_SIZE * run;
    for (const [at, card] of board.entries()) {
      // A second run shares the cards that were out before it, and takes none for them.
      if (!run || at >= sharedCards(hand)) note(after, after.shown, start + at, card);
    }
  }
  if (own.player != null) {
    pin(after, "playerShown", own.player, "order");
    see(own.player, own.hole);
  }
  return compared(after);
}

/** Null for an offer whose cards are yet to come. */
export function verdictOn(evidence: Evidence): DealVerdict | null {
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

/** A failed or abandoned deal stays on the shield; otherwise it speaks of the hand on screen. */
export function standing(deals: readonly Evidence[], onScreen: number | null): DealVerdict | null {
  const verdicts = deals.flatMap((evidence) => verdictOn(evidence) ?? []);
  const first = (wanted: DealResult) => verdicts.find(({ result }) => result === wanted);
  const shown = deals.find(({ deal }) => deal === onScreen);
  const current = onScreen == null ? verdicts.at(-1) : shown && verdictOn(shown);
  return first("failed") ?? first("abandoned") ?? current ?? null;
}

/** A second board's card is its own unless a second run began with it. */
function sharedCards({ boards: [first = [], second = []], events }: HandView): number {
  const shared = events.find((event) => event.type === "ran_twice")?.shared ?? 0;
  return first.slice(0, shared).join() === second.slice(0, shared).join() ? shared : 0;
}

function gapIn(evidence: Evidence): Gap | undefined {
  const overdue = (evidence.due || evidence.lost) && !hasEnded(evidence);
  if (!evidence.digest || overdue) return "unproven";
  if (evidence.player == null) return "watched";
  if (!evidence.ownSeedUsed) return "own-seed";
  return evidence.allSeedsUsed ? undefined : "other-seed";
}

function pin<K extends keyof Evidence>(to: Evidence, key: K, value: Evidence[K], fault: Fault) {
  to[key] ??= value;
  if (to[key] !== value) to.fault ??= fault;
}

function pinPlayers(to: Evidence, players: readonly { seat: number; bot?: unknown }[]): void {
  pin(to, "order", players.map(({ seat }) => seat).join(), "order");
  pin(to, "bots", players.map(({ bot }) => (bot ? 1 : 0)).join(""), "order");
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
    const inherited =
      player == null && Math.floor(slot / holeSize(evidence.game ?? "high")) === playerShown;
    if (hasEnded(evidence) && !opened[slot] && !inherited) return "unopened";
  }
  return undefined;
}
