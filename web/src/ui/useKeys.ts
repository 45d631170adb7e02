import { useLayoutEffect } from "preact/hooks";

const BUSY = "dialog[open], [role=dialog]:focus-within, :is([type=text], textarea, select):focus";

/**
 * Single-key shortcuts, by `KeyboardEvent.code` so that they work on an Arabic keyboard too.
 * They rest while the player types, while a dialog is open, or while the focus is in a drawer.
 */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.code];
      const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
      if (!action || modified || isBusyElsewhere()) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

export function isBusyElsewhere(): boolean {
  return Boolean(document.querySelector(BUSY));
}
