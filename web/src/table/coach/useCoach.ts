import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isError } from "../../hands/Verdict";
import { noteMistakes } from "../../profile/mistakes";
import type { Advice, Facts, Phrase, Review } from "../../wire.gen";
import type { LiveTable } from "../shared/liveTable";

/** What the coach has said that still holds. */
export interface Counsel {
  facts: Facts | null;
  advice: Advice | null;
  /** Why there is no advice, where it was asked for. */
  noAdvice: Phrase | null;
  /** On the hand that ended last. It stays through the next hand, which may start at once. */
  note: Review | null;
  /** Whether that hand is the one on the table. */
  over: boolean;
}

const SILENCE: Counsel = { facts: null, advice: null, noAdvice: null, note: null, over: false };
const lastNote = signal<{ table: string; hand: number; note: Review } | null>(null);

/** Ask the coach whenever the player's spot changes. A table calls this once. */
export function useCoach(table: LiveTable): void {
  const { view, own, link, coach: answer, send } = table;
  const { hand } = view;
  const wanted = isCoached(table) && link === "open";
  const spot = [
    hand?.number,
    hand?.boards.flat().length,
    hand?.pots.length,
    hand?.over,
    own.turn?.number,
  ];
  useEffect(() => {
    if (wanted) send({ type: "ask", topic: "coach" });
  }, [...spot, wanted, view.settings.coach]);
  useEffect(() => {
    if (!answer?.review?.decisions.length) return;
    lastNote.value = { table: view.id, hand: answer.hand, note: answer.review };
    noteMistakes(answer.review.decisions.filter(isError).map(({ line }) => line));
  }, [answer]);
}

/** The latest answer, less whatever the play since has made untrue. */
export function counselAt(table: LiveTable): Counsel {
  const { hand, settings, id } = table.view;
  if (!hand || !isCoached(table)) return SILENCE;
  const { over } = hand;
  const [answer, last, advised] = [table.coach, lastNote.value, settings.coach === "advice"];
  const recent = last?.table === id && last.hand === hand.number - Number(!over);
  const note = advised && recent ? last.note : null;
  const since = hand.events.slice(answer?.events);
  if (over || answer?.hand !== hand.number || since.some(({ type }) => type === "dealt")) {
    return { ...SILENCE, note, over };
  }
  if (since.length) return { ...SILENCE, facts: { ...answer.facts, price: null }, note };
  const advice = advised ? { advice: answer.advice, noAdvice: answer.no_advice } : {};
  return { ...SILENCE, facts: answer.facts, ...advice, note };
}

function isCoached({ view, own }: LiveTable): boolean {
  return view.hand !== null && own.player !== null && view.settings.coach !== "off";
}
