import "./open-tables.css";
import { api } from "../../api";
import { formatList, t } from "../../i18n";
import { botLevelName } from "../../table/shared/choices";
import { Icon } from "../../ui/Icon";
import { useAnswer } from "../../useAnswer";
import type { MyTables, TableSummary } from "../../wire.gen";

const SHOWN_AT_FIRST = 3;

/** The tables at which the visitor has a seat, the latest first. */
export function OpenTables() {
  const { value } = useAnswer((signal) => api.get<MyTables>("/api/tables", {}, signal), []);
  const tables = value?.tables ?? [];
  if (!tables.length) return null;
  const older = tables.slice(SHOWN_AT_FIRST);
  return (
    <section class="open-tables" data-testid="open-tables">
      <h2>{t("tables-title")}</h2>
      <List tables={tables.slice(0, SHOWN_AT_FIRST)} />
      {older.length > 0 && (
        <details>
          <summary>{t("tables-older", { count: older.length })}</summary>
          <List tables={older} />
        </details>
      )}
    </section>
  );
}

function List({ tables }: { tables: TableSummary[] }) {
  return (
    <ul>
      {tables.map(({ id, settings, status, people, bots, hands }) => (
        <li key={id}>
          <a class="panel" href={`/t/${id}`}>
            <Icon name={settings.friends ? "people" : "bot"} />
            <span>
              <strong>
                {settings.friends && people.length
                  ? formatList(people)
                  : t("tables-bots", { bots, bot_level: botLevelName(settings.bot_level) })}
              </strong>
              <small class="muted">
                {t(settings.tournament ? "tables-tournament" : "tables-cash", settings.blinds)}
                {" | "}
                {t("tables-status", { status, hand: hands + 1 })}
              </small>
            </span>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}
