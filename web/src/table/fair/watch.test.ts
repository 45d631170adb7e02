import { beforeEach, describe, expect, test, vi } from "vitest";
import { emptyStorage } from "../../stored.test-kit";
import type { Proof } from "../../wire.gen";
import { Deal, FLOP, HOLE, Tab } from "./dealer.test-kit";
import { dealDigest, faultIn, freshSecret, hashLines } from "./protocol";
import { Shelf } from "./shelf";
import { DealWatch } from "./watch";

const SEEN = [...HOLE, ...FLOP];
let tab: Tab;

beforeEach(() => {
  emptyStorage();
  tab = new Tab();
});

describe("seeds", () => {
  test("one is committed until the server has it, and a fresh one for the next deal", () => {
    tab.see();
    tab.see();
    tab.see({ seed_commitment: tab.commitments[0] });
    expect(tab.commitments).toHaveLength(1);
    tab.see();
    expect(new Set(tab.commitments).size).toBe(2);
  });

  test("a spectator commits none", () => {
    tab.see({ seat: null });
    expect(tab.sent).toEqual([]);
  });

  test("an unknown commitment is replaced once for each connection", () => {
    const strangers = { seed_commitment: freshSecret() };
    tab.see(strangers);
    tab.see(strangers);
    expect(tab.commitments).toHaveLength(1);
    tab.watch.connected();
    tab.see(strangers);
    expect(tab.commitments).toHaveLength(2);
  });

  test("another tab takes over the seed that this one committed", () => {
    tab.see();
    const [commitment = ""] = tab.commitments;
    const other = new Tab();
    other.see({ seed_commitment: commitment });
    other.watch.proof(new Deal(1, commitment).proof("offered"));
    expect(other.commitments).toEqual([]);
    expect(other.seeds.map((seed) => hashLines([seed]))).toEqual([commitment]);
  });

  test("none is revealed for an offer without this browser's commitment", () => {
    tab.see();
    tab.watch.proof(new Deal(1, freshSecret()).proof("offered"));
    expect(tab.seeds).toEqual([]);
  });

  test("the same offer may have it again", () => {
    tab.watch.proof(tab.offered().proof("offered"));
    expect(tab.seeds).toEqual([tab.seeds[0], tab.seeds[0]]);
  });

  test("a commitment and a seed that the server could not store are sent again", () => {
    tab.see();
    tab.watch.resumed();
    expect(tab.commitments).toHaveLength(2);
    const deal = tab.offered();
    tab.watch.resumed();
    expect(tab.seeds).toEqual([deal.seeds[0], deal.seeds[0]]);
    tab.dealt(deal);
    tab.watch.resumed();
    expect([tab.seeds.length, tab.verdict()]).toEqual([2, "checked: checked"]);
  });

  test.each([
    [1, "failed: offer"],
    [2, "failed: reused"],
  ])("a different offer, for deal %i, never gets it, even after a reload", (number, verdict) => {
    const { commitment } = tab.offered();
    const reloaded = new Tab();
    reloaded.watch.proof(new Deal(number, commitment).proof("offered"));
    expect(reloaded.seeds).toEqual([]);
    expect(reloaded.verdict(number)).toBe(verdict);
  });
});

describe("verdicts", () => {
  test("an honest deal is checked, and stays so after a reload", () => {
    const deal = tab.offered();
    expect(tab.verdict()).toBeUndefined();
    tab.dealt(deal);
    tab.watch.proof(deal.proof("finished", SEEN));
    expect([tab.verdict(), new Tab().verdict()]).toEqual(Array(2).fill("checked: checked"));
  });

  test.each([
    [0, "partly: own-seed"],
    [1, "partly: other-seed"],
  ])("without the seed of player %i it is not fully checked", (player, verdict) => {
    const deal = tab.offered();
    deal.seeds[player] = null;
    tab.dealt(deal);
    expect(tab.verdict()).toBe(verdict);
  });

  const resealed = (proof: Proof) => Object.assign(proof, { digest: dealDigest(proof) });
  const first = <T>(items: T[], change: Partial<T>) => Object.assign(items[0] ?? {}, change);

  test.each<[string, string, (proof: Proof) => unknown]>([
    ["card", "card", ({ openings }) => first(openings, { card: openings[1]?.card })],
    ["salt", "card", ({ openings }) => first(openings, { salt: "00" })],
    ["slot", "card", ({ openings }) => first(openings, { slot: 4 })],
    ["seed", "seed", ({ parties }) => first(parties, { seed: freshSecret() })],
    ["commitment", "offer", ({ commitments }) => commitments.reverse()],
    ["place in the order", "unopened", (proof) => (proof.player = 1)],
    ["set of openings", "unopened", ({ openings }) => openings.pop()],
    ["deck size", "malformed", ({ commitments }) => commitments.pop()],
  ])("a changed %s fails, for good", (_, fault, change) => {
    const deal = tab.offered();
    tab.dealt(deal);
    const proof = deal.proof("finished", SEEN);
    change(proof);
    tab.watch.proof(proof);
    tab.watch.proof(deal.proof("finished", SEEN));
    expect(new Tab().verdict()).toBe(`failed: ${fault}`);
  });

  test.each<[string, (proof: Proof) => unknown]>([
    ["two lines in a commitment", ({ commitments }) => (commitments[7] += `\n${freshSecret()}`)],
    ["a line feed after a commitment", ({ commitments }) => (commitments[7] += "\n")],
    ["a commitment in capitals", ({ commitments }) => (commitments[7] = "A".repeat(64))],
    ["a short seed", ({ parties }) => first(parties, { seed: "1", commitment: hashLines(["1"]) })],
    ["a party's commitment of -", ({ parties }) => first(parties, { seed: null, commitment: "-" })],
    ["two lines for a seat", ({ parties }) => first<object>(parties, { seat: "0 bot -\n1" })],
    ["two lines for the table", (proof) => (proof.table = "t\n1")],
    ["two lines in a salt", ({ openings }) => first(openings, { salt: "0\n0" })],
    ["a bot with a seed", ({ parties }) => first(parties, { bot: true })],
    ["a bot with a commitment", ({ parties }) => first(parties, { bot: true, seed: null })],
    ["a player who is not there", (proof) => (proof.player = 2)],
  ])("%s is malformed", (_, change) => {
    const proof = tab.offered().proof("finished", SEEN);
    change(proof);
    expect(faultIn(resealed(proof))).toBe("malformed");
  });

  test("a person whom the proof passes off as a bot fails", () => {
    const deal = new Deal(1, null);
    const offer = deal.proof("offered");
    first(offer.parties, { bot: true });
    tab.watch.proof(resealed(offer));
    expect(tab.verdict()).toBeUndefined();
    tab.see({}, deal.hand());
    expect(tab.verdict()).toBe("failed: order");
  });

  test.each([0, 3])("a deal that opens %i of the player's cards fails at once", (count) => {
    const proof = tab.offered().proof("dealt", HOLE);
    tab.watch.proof({ ...proof, openings: proof.openings.slice(0, count) });
    expect(tab.verdict()).toBe("failed: unopened");
  });

  test("a hand that is over is not checked until the proof of its end comes", () => {
    const deal = tab.offered();
    tab.dealt(deal);
    tab.see({}, { ...deal.hand(), over: true });
    expect(tab.verdict()).toBe("partly: unproven");
    tab.watch.proof(deal.proof("finished", SEEN));
    expect(tab.verdict()).toBe("checked: checked");
  });

  test("a deal that the server's record does not end is not checked", async () => {
    const deal = tab.offered();
    tab.dealt(deal);
    tab.record.push(deal.proof("dealt", HOLE));
    tab.offered(2);
    await vi.waitFor(() => expect(tab.watch.deals.value[0]?.lost).toBe(true));
    expect(tab.verdict()).toBe("partly: unproven");
  });

  test("nor is one whose record cannot be fetched, which is asked for again", async () => {
    tab.dealt(tab.offered());
    const fetchDeals = vi.fn().mockRejectedValue(new Error("away"));
    const reloaded = new DealWatch("t", () => {}, fetchDeals);
    const offer = new Deal(2, null).proof("offered");
    await vi.waitFor(() => {
      reloaded.proof(offer);
      expect(fetchDeals).toHaveBeenCalledTimes(2);
    });
    expect(new Tab().verdict()).toBe("partly: unproven");
  });

  test("the shield speaks of the hand on screen, not of the highest number", () => {
    const decoy = tab.offered(9);
    tab.watch.proof(decoy.proof("finished", SEEN));
    tab.see({ player: 0, hole: ["As", "Ah", "Ad", "Ac"] }, new Deal(1, null).hand());
    expect(tab.verdict(9)).toBe("checked: checked");
    expect(tab.watch.standing.value).toEqual({ result: "partly", reason: "unproven" });
  });

  test("a deck swapped once the seeds are known fails, though its proof holds together", () => {
    const deal = tab.offered();
    deal.salts.reverse();
    tab.dealt(deal);
    expect(tab.verdict()).toBe("failed: offer");
  });

  test("a seed withdrawn after the cards were dealt fails", () => {
    const deal = tab.offered();
    tab.dealt(deal);
    const proof = { ...deal.proof("finished", SEEN), player: null, openings: [] };
    first(proof.parties, { seed: null });
    tab.watch.proof(resealed(proof));
    expect(tab.verdict()).toBe("failed: seed");
  });

  test("a board that is not the one proved fails", () => {
    const deal = tab.offered();
    tab.see({}, deal.hand(deal.cards([11, 9, 10])));
    tab.watch.proof(deal.proof("finished", SEEN));
    expect(tab.verdict()).toBe("failed: card");
  });

  test("being given another player's place fails", () => {
    const deal = tab.offered();
    tab.see({ player: 1, hole: deal.cards([4, 5, 6, 7]) }, deal.hand());
    expect(tab.verdict()).toBe("failed: order");
  });

  test("cards that come with a moved seat are no failure", () => {
    const deal = new Deal(1, null);
    tab.watch.proof({ ...deal.proof("finished", FLOP), player: null });
    tab.see({ player: 0, hole: deal.cards(HOLE) }, deal.hand(deal.cards(FLOP)));
    expect(tab.verdict()).toBe("partly: watched");
  });

  test("an offer that the server passes over is shown as never dealt", async () => {
    tab.offered(1);
    tab.offered(2);
    await vi.waitFor(() => expect(tab.verdict(1)).toBe("abandoned: never-dealt"));
  });

  test("a page that comes between hands asks at once for the proof of the one on screen", async () => {
    const deal = new Deal(1, null);
    tab.record.push({ ...deal.proof("finished", FLOP), player: null });
    tab.watch.proof({ ...new Deal(2, null).proof("offered"), player: null });
    tab.see({ seat: null }, { ...deal.hand(deal.cards(FLOP)), over: true });
    await vi.waitFor(() => expect(tab.watch.standing.value?.reason).toBe("watched"));
  });

  test("a hand whose end was missed is checked against the server's record", async () => {
    const deal = tab.offered();
    tab.dealt(deal);
    tab.record.push(deal.proof("finished", HOLE));
    tab.offered(2);
    await vi.waitFor(() => expect(tab.verdict(1)).toBe("failed: unopened"));
  });
});

test("the record's digest covers the deals that were missed between those seen", async () => {
  const proofs = [1, 2, 3].map((number) => new Deal(number, null).proof("finished", SEEN));
  tab.record.push(...proofs);
  for (const proof of proofs) if (proof.deal !== 2) tab.watch.proof(proof);
  const digest = hashLines(proofs.map((proof) => proof.digest));
  expect(await tab.watch.record()).toEqual({ from: 1, to: 3, digest });
});

describe("the layout", () => {
  test("cannot change after the offer", () => {
    const deal = tab.offered();
    deal.layout = { game: "high", boards: 2 };
    tab.dealt(deal);
    expect(tab.verdict()).toBe("failed: offer");
  });

  test("must be of the game on the table", () => {
    const deal = tab.offered();
    tab.dealt(deal);
    tab.see({ player: 0, hole: deal.cards(HOLE) }, { ...deal.hand(), game: "hi-lo" });
    expect(tab.verdict()).toBe("failed: offer");
  });

  test("is Omaha high in a proof of the first version", () => {
    const deal = new Deal(1, null);
    deal.layout = null;
    expect(faultIn(deal.proof("dealt", SEEN))).toBeUndefined();
  });
});

describe("storage", () => {
  test("the oldest go first, and other keys are left alone", () => {
    const items = Object.assign(emptyStorage(), { "omaha.language": '"ar"' });
    const shelf = new Shelf<number>("test", 10);
    for (let count = 1; count <= 50; count++) {
      vi.setSystemTime(count);
      shelf.set(String(count), count);
    }
    vi.useRealTimers();
    expect(Object.keys(items).length).toBeLessThanOrEqual(11);
    expect([shelf.get("40"), shelf.get("50")]).toEqual([undefined, 50]);
    expect(items["omaha.language"]).toBe('"ar"');
  });

  test("damaged entries count as missing", () => {
    Object.assign(emptyStorage(), { "omaha.fair.1.deal.t.1": "{", "omaha.fair.1.deal.t.2": "7" });
    expect(new Tab().watch.deals.value).toEqual([]);
  });

  test("where storage is refused, deals are still checked", () => {
    vi.stubGlobal("localStorage", undefined);
    tab.dealt(tab.offered());
    expect(tab.verdict()).toBe("checked: checked");
  });
});
