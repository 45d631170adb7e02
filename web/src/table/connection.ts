import { signal } from "@preact/signals";
import { hasCardsToCome, isRunningOut } from "../felt/story";
import { t } from "../i18n";
import type { Language } from "../settings";
import { toast } from "../ui/toast";
import type {
  Move,
  OwnView,
  Received,
  Rejection,
  Sent,
  TableView,
  Update,
  Vote,
} from "../wire.gen";
import { type DealWatch, watchDeals } from "./fair/watch";
import { floatReaction } from "./friends/floating";
import type { LiveTable } from "./shared/liveTable";
import { type Listener, TableSocket } from "./socket";

// The page sends these by itself. They go without an id, and the player is not told if they fail.
const UNPROMPTED = ["ask", "commit_seed", "reveal_seed", "set_picture", "linger"];

// A socket that is back within this many milliseconds is never missed.
const GRACE = 1000;

export class Connection implements Listener {
  /** Null until the first view has come. */
  readonly table = signal<LiveTable | null>(null);
  /** Why the server will not have us at this table. */
  readonly refusal = signal<string | null>(null);
  readonly deals: DealWatch;
  #socket?: TableSocket;
  #lastRefusal = "";
  #sent = 0;
  #playing?: { turn: number; move: Move; id: number | null };
  #vote?: Vote;
  #lostVote?: Vote;
  #dropping?: number;
  #clockOffset = 0;
  #held = false;

  constructor(readonly id: string) {
    this.deals = watchDeals(id, this.send);
  }

  /** Connect, with refusals worded in that language, and return the way to stop. */
  open(lang: Language): () => void {
    const origin = location.origin.replace("http", "ws");
    const socket = new TableSocket(`${origin}/api/tables/${this.id}/socket?lang=${lang}`, this);
    this.#socket = socket;
    return () => socket.stop();
  }

  send = (command: Sent["command"]): void => {
    if (command.type === "vote") this.#vote = command;
    const prompted = !UNPROMPTED.includes(command.type);
    const sent = this.#socket?.send(prompted ? { command, id: ++this.#sent } : { command });
    if (prompted && !sent) toast(t("table-reconnecting"), "error");
  };

  /** A second tap, made while the first is on its way, is not sent. */
  play = (turn: number, move: Move): void => {
    if (this.#playing?.turn === turn) return;
    const id = ++this.#sent;
    const sent = this.#socket?.send({ command: { type: "play", turn, move }, id });
    this.#playing = { turn, move, id: sent ? id : null };
    this.#change({ answered: turn });
  };

  now = (): number => Date.now() / 1000 + this.#clockOffset;

  opened(): void {
    if (this.#playing) this.#playing.id = null;
    this.#lostVote = this.#vote;
    this.#held = false;
    this.deals.connected();
  }

  closed(refused: boolean): void {
    if (refused) this.refusal.value = this.#lastRefusal || t("trouble-unknown");
    this.#dropping ??= window.setTimeout(() => this.#change({ link: "dropped" }), GRACE);
  }

  heard(message: Received): void {
    if ("now" in message) this.#clockOffset = message.now - Date.now() / 1000;
    if (message.type === "update") this.#update(message);
    else if (message.type === "refused") this.#refused(message);
    else if (message.type === "coach") this.#change({ coach: message });
    else if (message.type === "chances") this.#change({ chances: message });
    else if (message.type === "reaction") floatReaction(this.id, message);
    else if (message.type === "tunnel_ended") toast(t("table-tunnel-ended"), "error");
    else if (message.type === "storage") {
      this.#held = message.away;
      this.#change({ link: message.away ? "held" : "open" });
    }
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
    const link = this.#held ? "held" : "open";
    this.table.value = { ...before, view, own, rail, link, send, play, now };
    if (update.table || update.you) this.deals.view(view, own);
    if (update.table) this.#askForChances(view);
    this.#repeatLostMove(own);
    this.#repeatLostVote(view, own);
  }

  /** A move that went down with the last socket is sent again, if its turn still stands. */
  #repeatLostMove({ turn }: OwnView): void {
    const lost = this.#playing;
    if (!lost || lost.id !== null) return;
    this.#playing = undefined;
    if (lost.turn === turn?.number) this.play(lost.turn, lost.move);
    else this.#change({ answered: undefined, lost });
  }

  /** So is a vote, if it is still awaited: silence would count as no. */
  #repeatLostVote({ hand, poll }: TableView, { player }: OwnView): void {
    const lost = this.#lostVote;
    this.#lostVote = undefined;
    if (lost && lost.hand === hand?.number && poll?.awaited.includes(player ?? -1)) this.send(lost);
  }

  #askForChances({ hand }: TableView): void {
    if (hand && isRunningOut(hand) && hasCardsToCome(hand))
      this.send({ type: "ask", topic: "chances" });
  }

  #refused({ id, error }: Rejection): void {
    this.#lastRefusal = error.message;
    if (id === null) return;
    toast(error.message, "error");
    if (id !== this.#playing?.id) return;
    this.#playing = undefined;
    this.#change({ answered: undefined });
  }

  #change(part: Partial<LiveTable>): void {
    const before = this.table.peek();
    if (before) this.table.value = { ...before, ...part };
  }
}
