import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "./api";
import { language } from "./settings";

export interface Answer<T> {
  /** The latest answer. It stays while the next one is on its way, so that nothing flickers. */
  value?: T;
  error?: string;
  waiting: boolean;
}

/** Ask now and whenever `inputs` or the language change; a superseded request is dropped. */
export function useAnswer<T>(ask: (signal: AbortSignal) => Promise<T>, inputs: unknown[]) {
  const [answer, setAnswer] = useState<Answer<T>>({ waiting: true });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const request = new AbortController();
    const settle = (next: Answer<T>) => request.signal.aborted || setAnswer(next);
    setAnswer(({ value }) => ({ value, waiting: true }));
    ask(request.signal).then(
      (value) => settle({ value, waiting: false }),
      (error) => settle({ error: reasonOf(error), waiting: false }),
    );
    return () => request.abort();
  }, [...inputs, language.value, tries]);
  return { ...answer, retry: () => setTries(tries + 1) };
}
