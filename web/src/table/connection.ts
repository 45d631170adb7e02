import { signal } from "@preact/signals";
import { hasCardsToCome, isRunningOut } from "../felt/story";
import { t } from "../i18n";
import { toast } from "../ui/toast";
import type { Move, Received, TableView, Update } from "../wire.gen";
import { Channel } from "./channel";
import { isMove, lostSentence } from "./dock/Notice";
import { type DealWatch, watchDeals } from "./fair/watch";
import { floatReaction } from "./friends/floating";
import type { Command, Pending } from "./outbox";
import type { LiveTable } from "./shared/liveTable";

// These are about one moment, so they skip the outbox: each new socket works them out afresh.
const MOMENTARY = ["ask", "commit_seed", "reveal_seed"];
// The page sends these by itself, so the player is not told if they fail.
const UNPROMPTED = ["set_picture", "linger"];

// In milliseconds. A socket that is back within the grace is never missed.
const GRACE = 1000;
const PARTING_TIME = 10_000;

export class Connection extends Channel {
  /** Null until the first view has come. */
  readonly table = signal<LiveTable | null>(null);
  readonly deals: DealWatch;
  #dropping?: number;
  #parting?: number;
  #socketIsNew = false;

  constructor(id: string) {
    super(id);
    this.deals = watchDeals(id, this.send);
    reportUnconfirmed(this.outbox.expired);
  }

  /** The page is left, but its last commands get a moment to arrive. */
  close(): void {
    if (this.outbox.waiting.length) this.#parting = window.setTimeout(this.#stop, PARTING_TIME);
    else this.#stop();
  }

  send = (command: Command): void => {
    if (MOMENTARY.includes(command.type)) {
      this.socket?.send({ command });
    } else if (!this.repeats(command)) {
      this.outbox.add(command);
      this.#change({ pending: this.#pending(), ...(isMove(command) && { lost: undefined }) });
      if (this.table.peek()?.link !== "open" && isPrompted(command)) toast(t("table-will-send"));
    }
  };

  play = (turn: number, move: Move): void => this.send({ type: "play", turn, move });

  override opened(): void {
    super.opened();
    this.#socketIsNew = true;
    this.deals.connected();
  }

  override closed(refused: boolean): void {
    super.closed(refused);
    if (refused) this.#stop();
    this.#dropping ??= window.setTimeout(this.#showDrop, GRACE);
  }

  #showDrop = (): void => {
    this.#change({ link: "dropped" });
    if (this.#pending().length) toast(t("table-will-send")); // a sheet may be covering the dock
  };

  protected take(message: Received): void {
    if (message.type === "update") this.#update(message);
    else if (message.type === "ack") this.#answered(message.id);
    else if (message.type === "coach") this.#change({ coach: message });
    else if (message.type === "chances") this.#change({ chances: message });
    else if (message.type === "reaction") floatReaction(this.id, message);
    else if (message.type === "tunnel_ended") toast(t("table-tunnel-ended"), "error");
    else if (message.type === "storage") this.#storage(message.away);
  }

  #storage(away: boolean): void {
    this.#change({ link: away ? "held" : "open" });
    if (!away) this.deals.resumed();
  }

  #update(update: Update): void {
    clearTimeout(this.#dropping);
    this.#dropping = undefined;
    if (update.proof) this.deals.proof(update.proof);
    const before = this.table.peek();
    const view = update.table ?? before?.view;
    const own = update.you ?? before?.own;
    if (!view || !own) return;
    const { send, play, now } = this;
    const rail = update.rail ?? before?.rail ?? null;
    const link = this.held ? "held" : "open";
    const pending = this.#pending();
    this.table.value = { ...before, view, own, rail, link, pending, send, play, now };
    if (update.table || update.you) this.deals.view(view, own);
    if (update.table) this.#askForChances(view);
    // After a drop too short to be noticed, nothing else would ask for the answer that it took.
    if (this.#socketIsNew && before?.link === "open") send({ type: "ask", topic: "coach" });
    this.#socketIsNew = false;
  }

  #askForChances({ hand }: TableView): void {
    if (hand && isRunningOut(hand) && hasCardsToCome(hand))
      this.send({ type: "ask", topic: "chances" });
  }

  protected rejected(id: number, why: string): void {
    const refused = this.#answered(id);
    if (!refused || !isPrompted(refused.command)) return;
    const { command, delayed } = refused;
    if (delayed && isMove(command)) {
      this.#change({ lost: command });
      toast(lostSentence(command), "error");
    } else toast(delayed ? t("table-lost", { why }) : why, "error");
  }

  #answered(id: number): Pending | undefined {
    const answered = this.outbox.answered(id);
    this.#change({ pending: this.#pending() });
    if (this.#parting && !this.outbox.waiting.length) this.#stop();
    return answered;
  }

  #pending(): Command[] {
    return this.outbox.waiting.map(({ command }) => command).filter(isPrompted);
  }

  #stop = (): void => {
    clearTimeout(this.#parting);
    this.socket?.stop();
    reportUnconfirmed(this.outbox.abandon());
  };

  #change(part: Partial<LiveTable>): void {
    const before = this.table.peek();
    if (before) this.table.value = { ...before, ...part };
  }
}

function isPrompted({ type }: Command): boolean {
  return !UNPROMPTED.includes(type);
}

function reportUnconfirmed(left: readonly Pending[]): void {
  if (left.some(({ command }) => isPrompted(command))) toast(t("table-unconfirmed"), "error");
}
