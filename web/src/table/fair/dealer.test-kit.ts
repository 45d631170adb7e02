/** The server's side of a heads-up deal, for tests that play it honestly or not. */
import { DECK_SIZE } from "../../cards/sizes";
import type { OwnView, Proof, Sent, TableView } from "../../wire.gen";
import { verdictOn } from "./evidence";
import { dealDigest, freshSecret, hashLines, positionsOf } from "./protocol";
import { DealWatch } from "./watch";

const CARDS = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
export const HOLE = [0, 1, 2, 3];
export const FLOP = [8, 9, 10];

export class Deal {
  readonly salts = Array.from({ length: DECK_SIZE }, freshSecret);
  readonly otherSeed = freshSecret();
  layout: Proof["layout"] = { game: "high", boards: 1 };
  seeds: (string | null)[] = [null, this.otherSeed];

  constructor(
    readonly number: number,
    readonly commitment: string | null,
  ) {}

  proof(stage: Proof["stage"], slots: number[] = []): Proof {
    const promised = [this.commitment, hashLines([this.otherSeed])];
    const parties = promised.map((commitment, seat) => {
      return {
        seat,
        bot: false,
        commitment,
        seed: slots.length ? (this.seeds[seat] ?? null) : null,
      };
    });
    const commitments = CARDS.map((card, at) => hashLines([at, card, this.salts[at] ?? ""]));
    const { number: deal, layout } = this;
    const bare = { table: "t", deal, stage, parties, commitments, player: 0, layout };
    const digest = dealDigest({ ...bare, digest: "", openings: [] });
    const openings = slots.map((slot) => {
      const at = positionsOf(digest)[slot] ?? 0;
      return { slot, card: CARDS[at] ?? "", salt: this.salts[at] ?? "" };
    });
    return { ...bare, digest, openings };
  }

  cards(slots: number[]): string[] {
    return this.proof("dealt", slots).openings.map(({ card }) => card);
  }

  hand(board: string[] = []) {
    const players = [0, 1].map((seat) => ({ identity: { seat }, cards: [] }));
    return { number: this.number, players, game: "high", boards: [board], events: [] };
  }
}

/** A page at the table. `record` is what the server would answer if asked for past deals. */
export class Tab {
  readonly sent: Sent["command"][] = [];
  readonly record: Proof[] = [];
  readonly watch = new DealWatch(
    "t",
    (command) => this.sent.push(command),
    async (from, to) => this.record.filter(({ deal }) => from <= deal && deal <= to),
  );

  see(own: Partial<OwnView> = {}, hand: object | null = null, status = "playing"): void {
    const seated = { seat: 0, seed_commitment: null, player: null, hole: [], ...own };
    this.watch.view({ status, hand } as TableView, seated as OwnView);
  }

  get commitments(): string[] {
    return this.sent.flatMap((one) => (one.type === "commit_seed" ? one.commitment : []));
  }

  get seeds(): string[] {
    return this.sent.flatMap((one) => (one.type === "reveal_seed" ? one.seed : []));
  }

  /** Commit, hear the offer, and reveal. */
  offered(number = 1): Deal {
    this.see();
    const deal = new Deal(number, this.commitments.at(-1) ?? null);
    this.watch.proof(deal.proof("offered"));
    deal.seeds[0] = this.seeds.at(-1) ?? null;
    return deal;
  }

  dealt(deal: Deal): void {
    this.watch.proof(deal.proof("dealt", HOLE));
    this.see({ player: 0, hole: deal.cards(HOLE) }, deal.hand(deal.cards(FLOP)));
  }

  verdict(number = 1): string | undefined {
    const evidence = this.watch.deals.value.find(({ deal }) => deal === number);
    const verdict = evidence && verdictOn(evidence);
    return verdict ? `${verdict.result}: ${verdict.reason}` : undefined;
  }
}
