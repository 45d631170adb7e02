import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { showReactions } from "../../settings";
import { IconButton } from "../../ui/Button";
import type { Reaction } from "../../wire.gen";
import type { TableProps } from "../shared/props";
import { SIGNS } from "./floating";

const KINDS = Object.keys(SIGNS) as Reaction["kind"][];

export function Reactions({ table, own, send }: TableProps) {
  const [open, setOpen] = useState(false);
  const company = table.seats.filter(({ identity }) => !identity.bot).length > 1;
  if (!company || own.seat === null || table.closed || !showReactions.value) return null;
  const react = (kind: Reaction["kind"]) => {
    setOpen(false);
    send({ type: "react", kind });
  };
  return (
    <div class="friends-reactions" data-open={open}>
      <IconButton
        icon={open ? "close" : "smile"}
        label={t("friends-react")}
        aria-expanded={open}
        data-testid="react"
        onClick={() => setOpen(!open)}
      />
      {open &&
        KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button quiet icon-only"
            aria-label={t(`friends-react-${kind}`)}
            data-testid={`react-${kind}`}
            onClick={() => react(kind)}
          >
            {SIGNS[kind]}
          </button>
        ))}
    </div>
  );
}
