import "./overlays.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button, classes, IconButton } from "./Button";
import { useSettling } from "./useSettling";

interface DialogProps {
  open: boolean;
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal box on a desk, and a sheet that rises from the bottom on a phone. */
export function Dialog({ open, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, onClose, wide, children }: Omit<DialogProps, "open">) {
  const box = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = box.current;
    const opener = document.activeElement as HTMLElement | null;
    dialog?.showModal();
    return () => {
      dialog?.close();
      queueMicrotask(() => document.activeElement === document.body && opener?.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to the same end
    <dialog
      ref={box}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onCancel={(event) => event.target === box.current && onClose()}
      onClick={(event) => event.target === box.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t("dialog-close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

/** Ask once before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <Answers action={action} onCancel={dialog.onClose} onConfirm={onConfirm} />
    </Dialog>
  );
}

// On a phone these rise under the finger that asked, and on a desk under the key, so neither a
// second press nor a held one may answer.
function Answers(props: { action: string; onCancel: () => void; onConfirm: () => void }) {
  const settling = useSettling();
  return (
    <div class={classes("dialog-actions", settling)}>
      <Button data-testid="cancel" onClick={props.onCancel}>
        {t("dialog-cancel")}
      </Button>
      <Button
        kind="primary"
        data-testid="confirm"
        autofocus
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
        onClick={settling ? undefined : props.onConfirm}
      >
        {props.action}
      </Button>
    </div>
  );
}
