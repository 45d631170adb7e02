import { hasFreeSeat, ownSeat, type Sight, stillIn, takesEntries } from "../../shared/props";

export type Situation =
  | "closed"
  | "won"
  | "removed"
  | "join"
  | "full"
  | "in-line"
  | "watching"
  | "reentry"
  | "lobby"
  | "paused"
  | "leaving"
  | "absent"
  | "broke"
  | "sitting-out"
  | "blind"
  | "waiting";

/** What keeps the viewer from playing just now, if anything does. */
export function situationOf({ table, own }: Sight): Situation | null {
  const { status, settings } = table;
  if (status === "closed" || status === "won") return status;
  if (own.removed) return "removed";
  if (own.in_line) return "in-line";
  const seat = ownSeat({ table, own });
  if (own.may_reenter && (seat || hasFreeSeat(table))) return "reentry";
  if (!seat) {
    const welcome = settings.friends || own.member != null;
    const out = own.place != null && !own.may_reenter;
    if (!welcome || out || !takesEntries(table)) return "watching";
    return hasFreeSeat(table) ? "join" : "full";
  }
  if (seat.leaving) return "leaving";
  if (status === "lobby" || status === "paused") return status;
  if (own.absent) return "absent";
  // A tournament deals in those who sit out, and folds for them.
  if (seat.sitting_out && settings.tournament) return "sitting-out";
  if (stillIn({ table, own })) return null;
  if (!seat.chips && !settings.tournament) return settings.friends ? "broke" : null;
  if (seat.sitting_out) return "sitting-out";
  if (status === "waiting") return "waiting";
  return seat.waiting || own.posting ? "blind" : null;
}
