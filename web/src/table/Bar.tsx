import { Brand } from "../app/Header";
import { formatNumber, t } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import type { DealWatch } from "./fair/watch";
import { FriendsBar } from "./friends/FriendsBar";
import { Level } from "./friends/Level";
import { type LiveTable, tableProps } from "./shared/liveTable";
import { isOver } from "./shared/props";
import { openSheet, SHEET_TITLES, type Sheet } from "./shared/sheet";
import { spacious } from "./shared/spacious";

/** The table's header. Without a side column, its menu opens what the column would hold. */
export function Bar({ table, deals }: { table: LiveTable; deals: DealWatch }) {
  const { parts, view } = table;
  return (
    <header class="table-bar">
      <Brand />
      {parts && view.floor ? (
        <parts.Status table={table} floor={view.floor} />
      ) : (
        <Stakes table={table} />
      )}
      <FriendsBar {...tableProps(table)} deals={deals} />
      {spacious.value ? (
        <>
          <SheetButton sheet="rules" icon="book" />
          <SheetButton sheet="settings" icon="settings" />
        </>
      ) : (
        <Button
          kind="quiet"
          size="small"
          data-testid="menu"
          onClick={() => (openSheet.value = "menu")}
        >
          <Icon name="menu" />
          {t("table-menu")}
        </Button>
      )}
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

function Stakes({ table }: { table: LiveTable }) {
  const { view } = table;
  const { small, big, ante } = view.blinds;
  const { game, pot_limit } = view.hand ?? view.settings;
  const limit = pot_limit ? "pot-limit" : "no-limit";
  const name = t(spacious.value ? `table-omaha-${limit}` : `table-${limit}`);
  const bare = [small, big, ante].flatMap((amount) => (amount ? formatNumber(amount) : []));
  const level = view.status !== "lobby" && !isOver(view) ? view.tournament : null;
  return (
    <h1 class="table-stakes">
      {(spacious.value || !level) && (
        <span data-testid="game-name">
          {game === "high" ? name : t("table-game", { limit: name, game: t(`game-${game}`) })}
        </span>
      )}
      {level && <Level {...level} now={table.now} />}
      <span class="muted" data-testid="blinds">
        {view.hand?.bomb_pot ? (
          t("table-bomb-pot")
        ) : spacious.value ? (
          t(ante ? "table-blinds-ante" : "table-blinds", { small, big, ante })
        ) : (
          <bdo dir="ltr">{bare.join("/")}</bdo>
        )}
        {level && !spacious.value && game !== "high" && ` · ${t(`game-${game}`)}`}
      </span>
    </h1>
  );
}
