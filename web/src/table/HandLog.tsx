import { Log } from "../felt/Log";
import { t } from "../i18n";
import { classes } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { LiveTable } from "./shared/liveTable";
import { isOver } from "./shared/props";
import { spacious } from "./shared/spacious";

/** This hand's moves. */
export function HandLog({ table }: { table: LiveTable }) {
  const { view, own } = table;
  const { hand, blinds_rise_in: rise } = view;
  if (!hand) return <p class="muted">{t("table-no-hand-yet")}</p>;
  return (
    <div class="hand-log">
      <div class="hand-log-head">
        <h2>{t("table-hand-number", { number: hand.number })}</h2>
        {spacious.value && <LastHandLink table={table} />}
      </div>
      {rise !== null && <small class="muted">{t("table-blinds-rise", { hands: rise })}</small>}
      <Log hand={hand} own={own.player} />
    </div>
  );
}

/** The way to the last hand's replay: in words beside the log, else an icon by the felt. */
export function LastHandLink({ table: { view, own } }: { table: LiveTable }) {
  const played = view.hand && (view.hand.over || view.hand.number > 1);
  if (!played || own.member === null) return null;
  // Friends play on and the clock runs, so the table must stay open.
  const live = view.settings.friends && !isOver(view);
  return (
    <a
      class={classes("button quiet", spacious.value ? "small" : "icon-only table-corner")}
      href={`/hands/last/${view.id}`}
      target={live ? "_blank" : undefined}
      aria-label={t("table-last-hand")}
      data-testid="last-hand"
    >
      <Icon name="history" />
      {spacious.value && t("table-last-hand")}
    </a>
  );
}
