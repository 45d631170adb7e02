import type { Phrase } from "../wire.gen";
import { richPhrase } from "./phrases";

/** Phrases, a paragraph each. */
export function Said({ phrases }: { phrases: readonly Phrase[] }) {
  return (
    <>
      {phrases.map((phrase, at) => (
        <p key={at}>{richPhrase(phrase)}</p>
      ))}
    </>
  );
}
