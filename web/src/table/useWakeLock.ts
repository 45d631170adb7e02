import { useEffect } from "preact/hooks";

/** Keep the screen on. Browsers allow it only over https, and let go when the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      // It is refused when the battery is low, and play goes on without it.
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
