/**
 * What the connections to a table and to a tournament's lobby have in common: a socket that comes
 * back by itself, an outbox whose commands are obeyed once, and the server's time.
 */
import { signal } from "@preact/signals";
import { t } from "../i18n";
import { syncQuietly } from "../profile/sync";
import type { Language } from "../settings";
import type { Received, Rejection } from "../wire.gen";
import { type Command, Outbox } from "./outbox";
import { type Listener, TableSocket } from "./socket";

export abstract class Channel implements Listener {
  /** Why the server will not have us here. */
  readonly refusal = signal<string | null>(null);
  protected readonly outbox: Outbox;
  protected socket?: TableSocket;
  /** Whether the server has stopped play, while it cannot store moves. */
  protected held = false;
  #lastRefusal = "";
  #clockOffset = 0;

  constructor(readonly id: string) {
    this.outbox = new Outbox(id, (message) => this.socket?.send(message));
  }

  /** Connect, or connect anew, with refusals worded in that language. */
  open(lang: Language): void {
    this.socket?.stop();
    this.outbox.suspend();
    const origin = location.origin.replace("http", "ws");
    this.socket = new TableSocket(`${origin}/api/tables/${this.id}/socket?lang=${lang}`, this);
  }

  now = (): number => Date.now() / 1000 + this.#clockOffset;

  opened(): void {
    this.held = false;
  }

  closed(refused: boolean): void {
    this.outbox.suspend();
    if (refused) this.refusal.value = this.#lastRefusal || t("trouble-unknown");
  }

  heard(message: Received): void {
    if ("now" in message) this.#clockOffset = message.now - Date.now() / 1000;
    if (message.type === "refused") this.#refused(message);
    else if (message.type === "storage") this.held = message.away;
    this.take(message);
    const reached = ["update", "lobby", "storage"].includes(message.type);
    if (reached && !this.held) this.outbox.resume();
  }

  /** Show what the server has said. */
  protected abstract take(message: Received): void;

  /** The server has refused the command with this id, which is not to be sent again. */
  protected abstract rejected(id: number, why: string): void;

  /** Whether this is a second tap, made while the first is on its way. Each tap adds a bot, though. */
  protected repeats(command: Command): boolean {
    const last = this.outbox.waiting.at(-1)?.command;
    if (command.type === "play" && last?.type === "play") return command.turn === last.turn;
    return command.type !== "add_bot" && JSON.stringify(command) === JSON.stringify(last);
  }

  #refused({ id, error }: Rejection): void {
    this.#lastRefusal = error.message;
    if (error.code === "signed_out") syncQuietly(); // it clears this browser
    if (id === null) return;
    if (error.code === "database_away" && this.held) this.outbox.suspend();
    else this.rejected(id, error.message);
  }
}
