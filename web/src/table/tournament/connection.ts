import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { language } from "../../settings";
import { toast } from "../../ui/toast";
import type { Leaderboard, LobbyUpdate, LobbyView, OwnEntry, Received } from "../../wire.gen";
import { Channel } from "../channel";
import type { Command } from "../outbox";

/** A tournament as this viewer last heard of it, and the way to act on it. */
export interface LiveLobby {
  lobby: LobbyView;
  you: OwnEntry;
  board: Leaderboard;
  send(command: Command): void;
  /** The server's time, in seconds. */
  now(): number;
}

class LobbyConnection extends Channel {
  readonly live = signal<LiveLobby | null>(null);
  readonly dropped = signal(false);

  constructor(id: string) {
    super(id);
    if (this.outbox.expired.length) toast(t("table-unconfirmed"), "error");
  }

  close(): void {
    this.socket?.stop();
    // A command whose effect has sent the page on was obeyed, though its answer is still to come.
    const unsure = this.outbox.abandon().some(({ delayed }) => delayed);
    if (unsure) toast(t("table-unconfirmed"), "error");
  }

  send = (command: Command): void => {
    if (!this.repeats(command)) this.outbox.add(command);
  };

  override closed(refused: boolean): void {
    super.closed(refused);
    this.dropped.value = true;
  }

  protected take(message: Received): void {
    if (message.type === "lobby") this.#update(message);
    else if (message.type === "ack") this.outbox.answered(message.id);
    else if (message.type === "storage") this.dropped.value = message.away;
  }

  protected rejected(id: number, why: string): void {
    if (this.outbox.answered(id)) toast(why, "error");
  }

  #update(update: LobbyUpdate): void {
    const before = this.live.peek();
    const lobby = update.lobby ?? before?.lobby;
    const you = update.you ?? before?.you;
    const board = update.board ?? before?.board;
    if (!lobby || !you || !board) return;
    this.live.value = { lobby, you, board, send: this.send, now: this.now };
    this.dropped.value = this.held;
  }
}

/** Connected for as long as the component is on the page. */
export function useLobby(id: string) {
  const connection = useMemo(() => new LobbyConnection(id), [id]);
  const lang = language.value;
  useLayoutEffect(() => connection.open(lang), [connection, lang]);
  useLayoutEffect(() => () => connection.close(), [connection]);
  const { live, refusal, dropped } = connection;
  return { live: live.value, refusal: refusal.value, dropped: dropped.value };
}
