import { Brand } from "../app/Header";
import { SettingsButton } from "../app/Settings";
import { Log } from "../felt/Log";
import { t } from "../words";
import type { LiveTable } from "./connection";
import { SheetButton } from "./SheetButton";

/** The table's header. Without a side column, its buttons open what the column would hold. */
export function Bar({ table, roomy }: { table: LiveTable; roomy: boolean }) {
  const { view, own } = table;
  return (
    <header class="table-bar">
      <Brand />
      <Stakes table={table} />
      {!roomy && view.hand && (
        <SheetButton table={table} icon="list" title={t("log-title")} data-testid="open-log">
          <Log hand={view.hand} own={own.player} />
        </SheetButton>
      )}
      <SettingsButton />
    </header>
  );
}

function Stakes({ table: { view } }: { table: LiveTable }) {
  const { small, big, ante } = view.blinds;
  return (
    <h1 class="table-stakes">
      <span>{t(view.settings.pot_limit ? "table-pot-limit" : "table-no-limit")}</span>
      <span class="muted" data-testid="blinds">
        {t(ante ? "table-blinds-ante" : "table-blinds", { small, big, ante })}
      </span>
    </h1>
  );
}
