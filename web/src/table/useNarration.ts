import { useEffect, useRef } from "preact/hooks";
import { spokenCard } from "../cards/faces";
import { explanation, type HandEvent, tell } from "../felt/story";
import { phraseText } from "../hands/phrases";
import { formatList, t } from "../i18n";
import { announce } from "../ui/announce";
import type { HandView, OwnView } from "../wire.gen";
import { turnSentence } from "./dock/guidance";
import type { LiveTable } from "./shared/liveTable";
import { CARD, CHIPS, KNOCK, playTune, type Tune, WIN } from "./shared/sounds";

/** Tell the ear what the eye sees: each event to a screen reader, and the last one as a sound. */
export function useNarration({ view: { hand }, own }: LiveTable): void {
  const told = useRef({ hand: -1, events: 0 });
  useEffect(() => {
    if (!hand) return;
    const fresh = told.current.hand !== hand.number;
    const news = hand.events.slice(fresh ? 0 : told.current.events);
    told.current = { hand: hand.number, events: hand.events.length };
    if (fresh && own.hole.length) announce(t("spoken-hole", { cards: spoken(own.hole) }));
    announce(news.flatMap((event) => sentences(event, hand, own)).join("\n"));
    const last = news.at(-1);
    if (last) playTune(tuneFor(last, hand, own));
  }, [hand?.number, hand?.events.length]);
  useEffect(() => {
    if (own.turn) announce(t("spoken-turn", { guidance: turnSentence(own.turn) }));
  }, [own.turn?.number]);
}

function spoken(cards: readonly string[]): string {
  return formatList(cards.map(spokenCard));
}

function sentences(event: HandEvent, hand: HandView, own: OwnView): string[] {
  const said = [tell(event, hand, own.player)];
  if ("cards" in event) said.push(spoken(event.cards));
  const board = event.type === "dealt" ? event.board : -1;
  const made = own.made_hands[board];
  if (made && "cards" in event && hand.boards[board]?.at(-1) === event.cards.at(-1)) {
    said.push(t("spoken-hand", { hand: phraseText(made.name) }));
    const low = made.low ? [made.low.name, ...made.low.warnings] : [];
    said.push(...[...made.traps, ...low].map(phraseText));
  }
  const awards = hand.events.filter(({ type }) => type === "awarded");
  const result = hand.results[awards.indexOf(event)];
  const verdict = result && explanation(result, own.player).verdict;
  return verdict ? [...said, phraseText(verdict.why)] : said;
}

function tuneFor(event: HandEvent, hand: HandView, own: OwnView): Tune {
  if (event.type === "awarded") return hand.players[own.player ?? -1]?.won ? WIN : CHIPS;
  if (event.type === "acted" && event.kind === "check") return KNOCK;
  return "amount" in event && event.amount ? CHIPS : CARD;
}
