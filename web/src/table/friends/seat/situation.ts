import { hasFreeSeat, isFixed, ownSeat, type Sight } from "../../shared/props";

export type Situation =
  | "closed"
  | "won"
  | "removed"
  | "join"
  | "full"
  | "watching"
  | "lobby"
  | "paused"
  | "leaving"
  | "broke"
  | "sitting-out"
  | "blind"
  | "waiting";

/** What keeps the viewer from playing just now, if anything does. */
export function situationOf({ table, own }: Sight): Situation | null {
  const { status, settings, hand } = table;
  if (status === "closed" || status === "won") return status;
  if (own.removed) return "removed";
  const seat = ownSeat({ table, own });
  if (!seat) {
    if (isFixed(table) || (!settings.friends && own.member == null)) return "watching";
    return hasFreeSeat(table) ? "join" : "full";
  }
  if (status === "lobby" || status === "paused") return status;
  if (seat.leaving) return "leaving";
  // A tournament deals in those who sit out, and folds for them.
  if (seat.sitting_out && settings.tournament) return "sitting-out";
  const player = hand?.players[seat.player ?? -1];
  if (player && !player.folded && !hand?.over) return null;
  if (!seat.chips && !settings.tournament) return settings.friends ? "broke" : null;
  if (seat.sitting_out) return "sitting-out";
  if (status === "waiting") return "waiting";
  return seat.waiting || own.posting ? "blind" : null;
}
