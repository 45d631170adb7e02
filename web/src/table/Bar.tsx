import { Brand } from "../app/Header";
import { SettingsButton } from "../app/Settings";
import { NightBar } from "../night/NightBar";
import { IconButton } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { formatNumber, t } from "../words";
import { type LiveTable, nightProps } from "./connection";
import { roomy } from "./roomy";
import { openSheet, SHEET_TITLES, type Sheet } from "./Sheets";

/** The table's header. Without a side column, its buttons open what the column would hold. */
export function Bar({ table }: { table: LiveTable }) {
  return (
    <header class="table-bar">
      <Brand />
      <Stakes table={table} />
      <NightBar {...nightProps(table)} deals={table.deals} />
      {!roomy.value && <SheetButton sheet="coach" icon="coach" />}
      {!roomy.value && <SheetButton sheet="log" icon="list" />}
      <SheetButton sheet="rules" icon="book" />
      <SettingsButton />
    </header>
  );
}

function SheetButton({ sheet, icon }: { sheet: Sheet; icon: IconName }) {
  return (
    <IconButton
      icon={icon}
      label={t(SHEET_TITLES[sheet])}
      data-testid={`open-${sheet}`}
      onClick={() => (openSheet.value = sheet)}
    />
  );
}

function Stakes({ table: { view } }: { table: LiveTable }) {
  const { small, big, ante } = view.blinds;
  const limit = view.settings.pot_limit ? "pot-limit" : "no-limit";
  const bare = [small, big, ante].flatMap((amount) => (amount ? formatNumber(amount) : []));
  return (
    <h1 class="table-stakes">
      <span>{t(roomy.value ? `table-omaha-${limit}` : `table-${limit}`)}</span>
      <span class="muted" data-testid="blinds">
        {roomy.value ? (
          t(ante ? "table-blinds-ante" : "table-blinds", { small, big, ante })
        ) : (
          <bdo dir="ltr">{bare.join("/")}</bdo>
        )}
      </span>
    </h1>
  );
}
