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
  return pot ? t("log-side-pot", { number: pot, count: pots - 1 }) : t("log-main-pot");
}

/** An event in words. Any cards that it turns up are for the caller to draw or speak after them. */
export function tell(event: HandEvent, hand: HandView, own: number | null): string {
  if (event.type === "dealt") return t(`log-street-${event.street}`);
  if (event.type === "awarded") {
    const winners = tellWinners(event, hand, own);
    return hand.results.length > 1
      ? t("log-awarded", { pot: potName(hand, event.pot), winners })
      : winners;
  }
  const who = event.player === own ? "you" : "other";
  const subject = { who, name: playerName(hand, event.player, own) };
  if (event.type === "shown" || event.type === "mucked") return t(`log-${event.type}`, subject);
  const { amount } = event;
  if (event.type === "returned") return t("log-returned", { ...subject, amount });
  const move =
    event.type === "posted"
      ? t("log-posted", { ...subject, post: t(`log-post-${event.kind.replace("_", "-")}`, { amount }) })
      : t(`log-${event.kind}`, { ...subject, amount: event.kind === "call" ? amount : event.to });
  return event.all_in ? t("log-all-in", { move }) : move;
}

export function tellWinners(
  { winners, amount }: { winners: number[]; amount: number },
  hand: HandView,
  own: number | null,
): string {
  const names = formatList(winners.map((winner) => playerName(hand, winner, own)));
  if (winners.length > 1) return t("log-shared", { names, amount });
  return winners[0] === own ? t("log-you-win", { amount }) : t("log-wins", { names, amount });
}
