import { useState } from "preact/hooks";
import { reasonOf } from "../api";

/** Something that a form or a button asks of the server: one at a time, with its refusal kept. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const run = (work: () => Promise<unknown>) => async (event?: Event) => {
    event?.preventDefault();
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await work().catch((refusal) => setError(reasonOf(refusal)));
    setBusy(false);
  };
  return { busy, error, run };
}
