import { useEffect, useState } from "preact/hooks";

/** Whole seconds until `ends`, by the clock that `now` reads. */
export function useSecondsLeft(ends: number, now: () => number): number {
  const left = () => Math.max(0, Math.ceil(ends - now()));
  const [seconds, setSeconds] = useState(left);
  useEffect(() => {
    setSeconds(left());
    if (!left()) return;
    const timer = setInterval(() => setSeconds(left()), 250);
    return () => clearInterval(timer);
  }, [ends]);
  return seconds;
}
