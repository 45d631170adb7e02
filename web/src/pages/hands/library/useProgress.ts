import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../api";
import { useAnswer } from "../../../useAnswer";
import type { Progress } from "../../../wire.gen";
import { asked, type Filter } from "../filter/filter";

const PAUSE = 1200;
const MOST_CHECKS = 64;

/**
 * An answer that is costly to make, and grows while the server works through hands. Only the cheap
 * count of what is `left` is polled, which also keeps that work going. The answer itself is fetched
 * again after 1, 2, 4 and more checks, and when nothing is left.
 *
 * `waitsFor` gives the hands that an answer still waits for, or null if it is complete.
 */
export function useProgress<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  waitsFor: (value: T) => number | null,
  filter: Filter,
  work: keyof Progress,
) {
  const answer = useAnswer(ask, []);
  const [checked, setChecked] = useState<number>();
  const checks = useRef(1);
  const waiting = answer.value === undefined ? null : waitsFor(answer.value);
  const due = !answer.waiting && waiting !== null;
  useEffect(() => {
    if (!due) return;
    const request = new AbortController();
    const query = { ...asked(filter), graded: work === "grades" };
    const follow = async () => {
      for (let count = 0; count < checks.current; ) {
        await new Promise((wake) => setTimeout(wake, PAUSE));
        request.signal.throwIfAborted();
        if (document.hidden) continue;
        const left = (await api.get("/api/stats/progress", query, request.signal))[work];
        if (waiting && !left) break;
        setChecked(left);
        count++;
      }
      checks.current = Math.min(2 * checks.current, waiting ? MOST_CHECKS : 4);
    };
    const refresh = () => request.signal.aborted || answer.retry();
    follow().then(refresh, refresh);
    return () => {
      request.abort();
    };
  }, [due, answer.value]);
  useEffect(() => setChecked(undefined), [answer.value]);
  return { ...answer, left: Math.min(checked ?? Infinity, waiting ?? 0) };
}
