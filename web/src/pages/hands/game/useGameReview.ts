import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { language } from "../../../settings";
import type { GameReview, Refusal } from "../../../wire.gen";

/** The figures as the server works through the hands. Leaving the page stops the work. */
export function useGameReview(id: string) {
  const [review, setReview] = useState<GameReview>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    const request = new AbortController();
    const follow = async () => {
      const path = `/api/review/games/${id}?lang=${language.peek()}`;
      for await (const line of lines(await fetch(path, { signal: request.signal }))) {
        const answer: GameReview | Refusal = JSON.parse(line);
        if ("error" in answer) return answer.error.message;
        setReview(answer);
        if (answer.done) return undefined;
      }
      return t("trouble-offline");
    };
    follow().then(setError, () => request.signal.aborted || setError(t("trouble-offline")));
    return () => request.abort();
  }, [id]);
  return { review, error };
}

async function* lines(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const whole = (rest + piece.value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
  if (rest) yield rest;
}
