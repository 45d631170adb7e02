import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { classes } from "../ui/Button";
import { useSecondsLeft } from "../ui/useSecondsLeft";
import type { SceneClock } from "./scene";

const URGENT = 5000;

/** The time left, as a line around the plate that runs out. */
export function Ring({ clock: { ends, length } }: { clock: SceneClock }) {
  const ring = useRef<SVGRectElement>(null);
  useLayoutEffect(() => {
    const left = Math.max(0, ends - performance.now());
    const running = [
      ring.current?.animate(
        { strokeDashoffset: [100 * (1 - left / length), 100] },
        { duration: left, fill: "forwards" },
      ),
      ring.current?.animate(
        { stroke: ["#ff6b57", "#ff6b57"] },
        { delay: left - URGENT, fill: "forwards" },
      ),
    ];
    return () => {
      for (const animation of running) animation?.cancel();
    };
  }, [ends, length]);
  return (
    <svg class="seat-ring" aria-hidden="true" data-testid="clock">
      <rect ref={ring} width="100%" height="100%" pathLength="100" />
    </svg>
  );
}

export function Seconds({ clock: { ends, inBank } }: { clock: SceneClock }) {
  const seconds = useSecondsLeft(ends / 1000, () => performance.now() / 1000);
  return (
    <span
      class={classes("seat-note", 1000 * seconds <= URGENT && "urgent")}
      role="timer"
      dir="auto"
      data-testid="seconds"
    >
      {t(inBank ? "felt-seconds-bank" : "felt-seconds", { seconds })}
    </span>
  );
}
