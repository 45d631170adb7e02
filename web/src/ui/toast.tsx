import "./overlays.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "./announce";

const READING_TIME = 5000;
const shown = signal<{ text: string; kind: "note" | "error" } | null>(null);
let timer: number | undefined;

/** Say something briefly, over whatever is on screen. */
export function toast(text: string, kind: "note" | "error" = "note"): void {
  shown.value = { text, kind };
  announce(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => (shown.value = null), READING_TIME);
}

export function Toasts() {
  const box = useRef<HTMLDivElement>(null);
  const current = shown.value;
  // As a popover it is drawn above an open dialog too.
  useLayoutEffect(() => void box.current?.showPopover?.(), [current]);
  return (
    current && (
      <div
        ref={box}
        popover="manual"
        class={`toast ${current.kind}`}
        data-testid="toast"
        aria-hidden
      >
        {current.text}
      </div>
    )
  );
}
