import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { t } from "../words";
import type { LiveTable } from "./connection";

interface SheetButtonProps {
  table: LiveTable;
  icon: IconName;
  title: string;
  wide?: boolean;
  children: ComponentChildren;
  "data-testid"?: string;
}

/** A button of the table's bar, and the sheet that it opens over the hand. */
export function SheetButton({ table, icon, title, wide, children, ...native }: SheetButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon={icon} label={title} onClick={() => setOpen(true)} {...native} />
      <Dialog open={open} title={title} wide={wide} onClose={close}>
        {table.own.turn && table.view.clock && (
          <button type="button" class="button primary small sheet-turn" onClick={close}>
            {t("table-back-to-turn")}
          </button>
        )}
        {children}
      </Dialog>
    </>
  );
}
