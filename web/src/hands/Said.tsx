import type { Phrase } from "../wire.gen";
import { worded } from "./words";

/** Phrases, a paragraph each. */
export function Said({ phrases }: { phrases: readonly Phrase[] }) {
  return (
    <>
      {phrases.map((phrase, at) => (
        <p key={at}>{worded(phrase)}</p>
      ))}
    </>
  );
}
