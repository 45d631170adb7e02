/** The coach at a table. Both forms need the word areas `coach`, `advice` and `hands`. */
import "./coach.css";
import { useState } from "preact/hooks";
import { word } from "../hands/words";
import type { LiveTable } from "../table/connection";
import { classes } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Segmented } from "../ui/Segmented";
import type { Facts } from "../wire.gen";
import { t } from "../words";
import { Counselling } from "./Counselling";
import { type Counsel, useCoach } from "./useCoach";

const SETTINGS = ["off", "facts", "advice"] as const;

/** In the column beside the felt. */
export function CoachPanel({ table }: { table: LiveTable }) {
  const counsel = useCoach(table);
  return (
    <section class={classes("panel coach-panel", table.view.coach)} data-testid="coach">
      <h2>{t("coach-title")}</h2>
      <Setting table={table} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="coach-scroll" tabIndex={0}>
        <Counselling counsel={counsel} />
      </div>
    </section>
  );
}

/** On a phone: one line of fixed height, which opens all the rest in a sheet. */
export function CoachLine({ table }: { table: LiveTable }) {
  const counsel = useCoach(table);
  const [open, setOpen] = useState(false);
  const warned = Boolean(counsel.facts?.warnings.length);
  const setting = t("coach-set-to", { setting: t(`coach-setting-${table.view.coach}`) });
  return (
    <>
      <button
        type="button"
        class={classes("coach-line", warned && "warned")}
        aria-haspopup="dialog"
        data-testid="coach-line"
        onClick={() => setOpen(true)}
      >
        <Icon name={warned ? "warning" : "coach"} />
        <span>{headlines(counsel).join(" · ") || setting}</span>
        <Icon name="forward" />
      </button>
      <Dialog open={open} title={t("coach-title")} onClose={() => setOpen(false)}>
        <div class="stack" data-testid="coach">
          <Counselling counsel={counsel} />
          <Setting table={table} />
        </div>
      </Dialog>
    </>
  );
}

/** The most pressing first, since the line may be cut short. */
function headlines({ facts, advice, note, over }: Counsel): string[] {
  if (!facts) return over ? note.slice(0, 1).map(word) : [];
  const price = facts.price && t("coach-brief-price", { percent: facts.price.percent });
  const lead = advice ? word(advice.said).replace(/\.$/, "") : price;
  return [lead, cardsHeadline(facts)].filter((part) => part !== null);
}

function cardsHeadline({ start, warnings: [warning], nuts, draws, reading }: Facts): string | null {
  const outs = draws.flatMap((draw) => draw.outs).length;
  if (start) return word(start.label);
  if (warning) return word(warning);
  if (nuts) return t("coach-brief-nuts");
  if (outs) return t("coach-brief-outs", { outs });
  return reading && t("coach-brief-beatable");
}

/** Everyone sees the setting, and the host may change it. */
function Setting({ table: { view, own, send } }: { table: LiveTable }) {
  const name = (setting: string) => t(`coach-setting-${setting}`);
  if (own.member !== view.host) {
    return (
      <p class="muted coach-small" data-testid="coach-setting">
        {t("coach-host-chose", { setting: name(view.coach) })}
      </p>
    );
  }
  return (
    <Segmented
      hideLabel
      label={t("coach-title")}
      value={view.coach}
      options={SETTINGS.map((value) => ({ value, label: name(value) }))}
      onChange={(coach) => send({ type: "set_coach", coach })}
      data-testid="coach-setting"
    />
  );
}
