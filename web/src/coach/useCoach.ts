import { useEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../table/connection";
import type { Advice, Facts, Phrase } from "../wire.gen";

/** What the coach has said that still holds. */
export interface Counsel {
  facts: Facts | null;
  advice: Advice | null;
  /** On the hand that ended last. It stays through the next hand, which may start at once. */
  note: readonly Phrase[];
  /** Whether that hand is the one on the table. */
  over: boolean;
}

const SILENCE: Counsel = { facts: null, advice: null, note: [], over: false };

/** Asks whenever the player's spot changes, and never shows an answer about an earlier one. */
export function useCoach({ view, own, link, coach: answer, send }: LiveTable): Counsel {
  const { hand } = view;
  const coached = hand !== null && own.player !== null && view.coach !== "off";
  const spot = [hand?.number, hand?.board.length, hand?.pots.length, hand?.over, own.turn?.number];
  useEffect(() => {
    if (coached && link === "open") send({ type: "ask", topic: "coach" });
  }, [...spot, coached, view.coach, link]);

  const last = useRef<{ hand: number; note: readonly Phrase[] }>({ hand: 0, note: [] });
  if (answer?.note.length) last.current = answer;
  if (!coached) return SILENCE;

  const advised = view.coach === "advice";
  const over = hand.over;
  const note =
    advised && last.current.hand === hand.number - Number(!over) ? last.current.note : [];
  const since = hand.events.slice(answer?.events);
  if (over || answer?.hand !== hand.number || since.some(({ type }) => type === "dealt")) {
    return { ...SILENCE, note, over };
  }
  const current = since.length === 0;
  const facts = current ? answer.facts : { ...answer.facts, price: null };
  return { facts, advice: current && advised ? answer.advice : null, note, over };
}
