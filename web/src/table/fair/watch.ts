/**
 * The browser's side of the fair deal at one table: it commits seeds, reveals each for one offer
 * only, and gathers the evidence on every deal. It must hear every message, in order.
 */
import { computed, signal } from "@preact/signals";
import { api } from "../../api";
import type { OwnView, Proof, TableView } from "../../wire.gen";
import { isOver, type Send } from "../shared/props";
import { type Evidence, hasEnded, noEvidence, standing, withProof, withView } from "./evidence";
import { freshSecret, hashLines, offerDigest } from "./protocol";
import { Shelf } from "./shelf";

const DEALS_KEPT = 1000;
const DEALS_IN_RECORD = 900;
const SEEDS_KEPT = 200;

interface Seed {
  seed: string;
  /** The one offer for which it has been revealed. */
  offer?: string;
}

type FetchDeals = (from: number, to: number) => Promise<Proof[]>;

export function watchDeals(tableId: string, send: Send): DealWatch {
  return new DealWatch(tableId, send, async (from, to) => {
    return (await api.get(dealsPath(tableId), { from, to })).deals;
  });
}

export function dealsPath(tableId: string) {
  return `/api/tables/${tableId}/deals.json` as const;
}

export class DealWatch {
  /** Oldest first. */
  readonly deals = signal<readonly Evidence[]>([]);
  private readonly onScreen = signal<number | null>(null);
  /** What the shield says; null until a hand is dealt. */
  readonly standing = computed(() => standing(this.deals.value, this.onScreen.value));
  private readonly seeds = new Shelf<Seed>("seed", SEEDS_KEPT);
  private readonly evidence = new Shelf<Evidence>("deal", DEALS_KEPT);
  private committed = false;
  private awaitingEcho = false;
  /** What this socket last said: the offer that waits for seeds, and a seated viewer's own part. */
  private offer?: Proof;
  private seated?: OwnView;
  private readonly chasing = new Set<number>();

  constructor(
    private readonly tableId: string,
    private readonly send: Send,
    private readonly fetchDeals: FetchDeals,
  ) {
    this.deals.value = this.evidence.startingWith(`${tableId}.`).sort(byDeal);
  }

  connected(): void {
    this.committed = this.awaitingEcho = false;
    this.offer = this.seated = undefined;
    this.chasing.clear();
  }

  /** The server refuses seeds while its database is away, so they are sent again once it is back. */
  resumed(): void {
    this.awaitingEcho = false;
    if (this.offer) this.proof(this.offer);
    if (this.seated) this.commit(this.seated.seed_commitment);
  }

  proof(proof: Proof): void {
    const evidence = this.weigh(proof);
    this.offer = proof.stage === "offered" ? proof : undefined;
    if (this.offer) {
      this.awaitingEcho = false; // the offer may have used up a commitment that no view showed
      if (!evidence.fault) this.reveal(proof, evidence);
    }
    this.chase(proof.deal - 1);
  }

  view(table: TableView, own: OwnView): void {
    const { hand } = table;
    const before = this.onScreen.peek();
    if (hand) this.keep(withView(this.about(hand.number), hand, own));
    this.onScreen.value = hand?.number ?? null;
    if (hand && hand.number !== before) this.chase(Math.max(hand.number - 1, before ?? 0));
    // A page that comes between hands sees the last one's cards, but only the next one's proof.
    if (this.offer) this.chase(this.offer.deal - 1);
    if (table.status === "closed") this.chase(Number.MAX_SAFE_INTEGER);
    this.seated = own.seat == null || isOver(table) ? undefined : own;
    if (this.seated) this.commit(own.seed_commitment);
    else this.awaitingEcho = false;
  }

  /**
   * The span of deals to download, and the digest that `omaha verify` must then print. It is made
   * of this browser's own digests; only for deals that it missed does it take the server's word.
   */
  async record(): Promise<{ from: number; to: number; digest: string }> {
    const ended = this.deals.peek().flatMap((one) => (hasEnded(one) ? one.deal : []));
    const to = ended.at(-1) ?? 0;
    const from = Math.max(ended[0] ?? 1, to - DEALS_IN_RECORD + 1);
    const span = Array.from({ length: to - from + 1 }, (_, at) => from + at);
    const missed = span.filter((deal) => !ended.includes(deal));
    if (missed.length) await this.audit(Math.min(...missed), Math.max(...missed));
    const within = this.deals.peek().filter(({ deal }) => from <= deal && deal <= to);
    return { from, to, digest: hashLines(within.map((one) => one.digest ?? one.offer ?? "")) };
  }

  /** Check the server's record of these deals too. */
  private async audit(from: number, to: number): Promise<void> {
    for (const proof of await this.fetchDeals(from, to)) this.weigh(proof);
  }

  private commit(standing: string | null): void {
    if (standing) {
      this.awaitingEcho = false;
      const known = this.seeds.get(standing);
      // Replacing a stranger only once keeps two browsers from outbidding each other for ever.
      if (this.committed || (known && !known.offer)) return;
    }
    if (this.awaitingEcho) return;
    const seed = freshSecret();
    const commitment = hashLines([seed]);
    this.seeds.set(commitment, { seed });
    this.committed = this.awaitingEcho = true;
    this.send({ type: "commit_seed", commitment });
  }

  private reveal(proof: Proof, evidence: Evidence): void {
    const commitment = ownCommitment(proof);
    const known = this.seeds.get(commitment);
    if (!known || evidence.stage !== "offered") return;
    if (known.offer && known.offer !== evidence.offer) {
      // The server has seen this seed already, so it could have picked this deck to suit it.
      this.keep({ ...evidence, fault: "reused" });
      return;
    }
    this.seeds.set(commitment, { ...known, offer: evidence.offer });
    this.send({ type: "reveal_seed", deal: proof.deal, seed: known.seed });
  }

  private weigh(proof: Proof): Evidence {
    const known = this.seeds.get(ownCommitment(proof));
    const ownSeed = known?.offer === offerDigest(proof) ? known.seed : undefined;
    return this.keep(withProof(this.about(proof.deal), proof, ownSeed));
  }

  /** Ask how the deals up to `last` ended, where this browser was not there to hear it. */
  private chase(last: number): void {
    for (const evidence of this.deals.peek()) {
      const { deal, lost } = evidence;
      if (deal > last || lost || hasEnded(evidence) || this.chasing.has(deal)) continue;
      this.chasing.add(deal);
      // Marked before asking, so that a server cannot keep it green by not answering.
      this.keep({ ...this.about(deal), due: true });
      this.audit(deal, deal).then(
        () => hasEnded(this.about(deal)) || this.keep({ ...this.about(deal), lost: true }),
        () => this.chasing.delete(deal),
      );
    }
  }

  private about(deal: number): Evidence {
    return this.evidence.get(`${this.tableId}.${deal}`) ?? noEvidence(deal);
  }

  private keep(evidence: Evidence): Evidence {
    const deals = this.deals.peek();
    const before = deals.findLast(({ deal }) => deal === evidence.deal);
    // Another tab's write must not wipe out a fault that this one found.
    evidence.fault ??= before?.fault;
    if (!same(evidence, this.about(evidence.deal))) {
      this.evidence.set(`${this.tableId}.${evidence.deal}`, evidence);
    }
    if (!same(evidence, before)) {
      const others = deals.filter((other) => other !== before);
      this.deals.value = [...others, evidence].sort(byDeal).slice(-DEALS_KEPT);
    }
    return evidence;
  }
}

function ownCommitment({ parties, player }: Proof): string {
  return parties[player ?? -1]?.commitment ?? "";
}

function byDeal(one: Evidence, other: Evidence): number {
  return one.deal - other.deal;
}

function same(one: Evidence, other?: Evidence): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
