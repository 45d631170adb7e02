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
  const { hand } = view;
  if (!hand) return <p class="muted">{t("table-no-hand-yet")}</p>;
  return (
    <div class="hand-log">
      <div class="hand-log-head">
        <h2>{t("table-hand-number", { number: hand.number })}</h2>
        {spacious.value && <LastHandLink table={table} />}
      </div>
      <Log hand={hand} own={own.player} />
    </div>
  );
}

export function LastHandLink({ table: { view, own } }: { table: LiveTable }) {
  const played = view.hand && (view.hand.over || view.hand.number > 1);
  if (!played || own.member === null || own.watcher) return null;
  // Friends play on and the clock runs, so the table must stay open.
  const live = view.settings.friends && !isOver(view);
  return (
    <a
      class={classes("button quiet", spacious.value && "small")}
      href={`/hands/last/${view.id}`}
      target={live ? "_blank" : undefined}
      data-testid="last-hand"
    >
      <Icon name="history" />
      {t("table-last-hand")}
    </a>
  );
}
