import { Brand } from "../app/Header";
import { SettingsButton } from "../app/Settings";
import { formatNumber, t } from "../i18n";
import { IconButton } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import type { DealWatch } from "./fair/watch";
import { FriendsBar } from "./friends/FriendsBar";
import { type LiveTable, tableProps } from "./shared/liveTable";
import { openSheet, SHEET_TITLES, type Sheet } from "./shared/sheet";
import { spacious } from "./shared/spacious";

/** The table's header. Without a side column, its buttons open what the column would hold. */
export function Bar({ table, deals }: { table: LiveTable; deals: DealWatch }) {
  return (
    <header class="table-bar">
      <Brand />
      <Stakes table={table} />
      <FriendsBar {...tableProps(table)} deals={deals} />
      {!spacious.value && <SheetButton sheet="coach" icon="coach" />}
      {!spacious.value && <SheetButton sheet="log" icon="list" />}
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
  const { game, pot_limit } = view.hand && !view.hand.over ? view.hand : view.settings;
  const limit = pot_limit ? "pot-limit" : "no-limit";
  const name = t(spacious.value ? `table-omaha-${limit}` : `table-${limit}`);
  const bare = [small, big, ante].flatMap((amount) => (amount ? formatNumber(amount) : []));
  return (
    <h1 class="table-stakes">
      <span data-testid="game-name">
        {game === "high" ? name : t("table-game", { limit: name, game: t(`game-${game}`) })}
      </span>
      <span class="muted" data-testid="blinds">
        {spacious.value ? (
          t(ante ? "table-blinds-ante" : "table-blinds", { small, big, ante })
        ) : (
          <bdo dir="ltr">{bare.join("/")}</bdo>
        )}
      </span>
    </h1>
  );
}
