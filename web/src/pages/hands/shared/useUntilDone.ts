import { useEffect } from "preact/hooks";
import { useAnswer } from "../../../useAnswer";

const PAUSE = 1200;

/**
 * An answer that the server improves in the background, asked for again until it is `done`.
 * The coach works only while it is asked, so a page that is out of sight lets it rest.
 */
export function useUntilDone<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  done: (value: T) => boolean,
  inputs: unknown[],
) {
  const answer = useAnswer(ask, inputs);
  const due = !answer.waiting && answer.value !== undefined && !done(answer.value);
  useEffect(() => {
    const timer = due ? setInterval(() => document.hidden || answer.retry(), PAUSE) : undefined;
    return () => clearInterval(timer);
  }, [due, answer.value]);
  return answer;
}
