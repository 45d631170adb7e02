import { useEffect, useState } from "preact/hooks";

const SETTLING_TIME = 300;

/**
 * A class for controls that have just appeared: for a moment they ignore taps, which were aimed
 * at whatever was there before. Their keys should rest for as long.
 */
export function useSettling(): "settling" | null {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_TIME);
    return () => clearTimeout(timer);
  }, []);
  return settled ? null : "settling";
}
