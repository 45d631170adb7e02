import type { HandView } from "../wire.gen";
import { formatList, t } from "../words";
import { nameOf } from "./names";

export type HandEvent = HandView["events"][number];

/** The name of player number `at`, for a viewer who is player `own`. */
export function playerName(hand: HandView, at: number, own: number | null): string {
  return nameOf(hand.players[at]?.face, at === own);
}

export function potName(hand: HandView, pot: number): string {
  const pots = new Set(hand.results.map((result) => result.award.pot)).size;
  if (pots < 2) return t("felt-pot");
  return pot ? t("story-side-pot", { number: pot, count: pots - 1 }) : t("story-main-pot");
}

/** An event in words. Any cards that it turns up are for the caller to draw or speak after them. */
export function tell(event: HandEvent, hand: HandView, own: number | null): string {
  if (event.type === "dealt") return t(`story-street-${event.street}`);
  if (event.type === "awarded") {
    const winners = tellWinners(event, hand, own);
    return hand.results.length > 1
      ? t("story-awarded", { pot: potName(hand, event.pot), winners })
      : winners;
  }
  const name = playerName(hand, event.player, own);
  if (event.type === "shown") return t("story-shown", { name });
  if (event.type === "mucked") return t("story-mucked", { name });
  if (event.type === "returned") return t("story-returned", { name, amount: event.amount });
  const move =
    event.type === "posted"
      ? t(`story-post-${event.kind.replace("_", "-")}`, { amount: event.amount })
      : t(`move-${event.kind}`, { amount: event.kind === "call" ? event.amount : event.to });
  return t(event.all_in ? "story-move-all-in" : "story-move", { name, move });
}

export function tellWinners(
  { winners, amount }: { winners: number[]; amount: number },
  hand: HandView,
  own: number | null,
): string {
  const names = formatList(winners.map((winner) => playerName(hand, winner, own)));
  if (winners.length > 1) return t("story-shared", { names, amount });
  return winners[0] === own ? t("story-you-win", { amount }) : t("story-wins", { names, amount });
}
