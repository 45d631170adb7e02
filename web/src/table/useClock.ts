import { useEffect, useMemo, useState } from "preact/hooks";
import type { SceneClock } from "../felt/scene";
import type { LiveTable } from "./shared/liveTable";

/** The running turn clock, and then the time bank, by this browser's time. */
export function useClock({ view: { clock }, now }: LiveTable): SceneClock | undefined {
  const [bankFrom, setBankFrom] = useState<number>();
  const inBank = clock !== null && bankFrom === clock.ends;
  useEffect(() => {
    if (!clock || clock.bank_ends <= clock.ends) return;
    const timer = setTimeout(() => setBankFrom(clock.ends), 1000 * (clock.ends - now()));
    return () => clearTimeout(timer);
  }, [clock?.ends]);
  return useMemo(() => {
    if (!clock) return undefined;
    const [starts, ends] = inBank ? [clock.ends, clock.bank_ends] : [clock.starts, clock.ends];
    const length = 1000 * (ends - starts);
    return { ends: performance.now() + 1000 * (ends - now()), length, inBank };
  }, [clock?.ends, inBank]);
}
