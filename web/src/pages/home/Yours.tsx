import { api } from "../../api";
import { formatSigned, formatWhen, t } from "../../i18n";
import { progress } from "../../profile/progress";
import { hasRecoveryCode } from "../../profile/sync";
import { stored } from "../../stored";
import { TableLines } from "../../table/shared/TableLines";
import { classes, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useAnswer } from "../../useAnswer";
import type { ListedClub, MyTables, OwnGame, TableSummary } from "../../wire.gen";

const SHOWN_AT_FIRST = 3;
const WORTH_KEEPING = 10; // hands, or steps of lessons

const codeDeclined = stored("code-declined", false);

/** The visitor's clubs, open tables and recent games. A newcomer sees none of it. */
export function Yours() {
  const { value } = useAnswer((signal) => api.get<MyTables>("/api/tables", {}, signal), []);
  if (!value) return null;
  const { tables, recent, clubs } = value;
  const closed = recent.map(({ table }) => table);
  const hands = [...tables, ...closed].reduce((sum, table) => sum + table.hands, 0);
  const worth = clubs.length > 0 || Math.max(hands, progress.value.steps.length) >= WORTH_KEEPING;
  return (
    <>
      {clubs.length > 0 && <Clubs clubs={clubs} />}
      <Tables id="open-tables" title={t("tables-title")} tables={tables} />
      <Tables id="recent-games" title={t("tables-recent")} tables={closed} games={recent} />
      {worth && hasRecoveryCode.value === false && !codeDeclined.value && <OfferCode />}
    </>
  );
}

function Clubs({ clubs }: { clubs: ListedClub[] }) {
  return (
    <section class="home-yours" data-testid="clubs">
      <h2>{t("tables-clubs")}</h2>
      <ul class="table-lines">
        {clubs.map(({ link, name, next_game }) => (
          <li key={link} class="panel">
            <a href={`/c/${link}`}>
              <Icon name="people" />
              <span>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                {1000 * (next_game ?? 0) > Date.now() && (
                  <small class="muted">
                    {t("tables-next", { when: formatWhen(1000 * (next_game ?? 0)) })}
                  </small>
                )}
              </span>
            </a>
            <Icon name="forward" />
          </li>
        ))}
      </ul>
    </section>
  );
}

interface TablesProps {
  id: string;
  title: string;
  tables: TableSummary[];
  games?: OwnGame[];
}

function Tables({ id, title, tables, games }: TablesProps) {
  if (!tables.length) return null;
  const older = tables.slice(SHOWN_AT_FIRST);
  const result = (table: TableSummary) => {
    const game = games?.find((it) => it.table === table);
    return game && <Result {...game} />;
  };
  return (
    <section class="home-yours" data-testid={id}>
      <h2>{title}</h2>
      <TableLines tables={tables.slice(0, SHOWN_AT_FIRST)} beside={result} />
      {older.length > 0 && (
        <details>
          <summary>{t("tables-older", { count: older.length })}</summary>
          <TableLines tables={older} beside={result} />
        </details>
      )}
    </section>
  );
}

function Result({ table, net, place }: OwnGame) {
  return (
    <a class="button small home-result" href={`/hands/table/${table.id}`} data-testid="game-hands">
      <b class={classes(net > 0 && "good", net < 0 && "bad")}>
        {place ? t("tables-place", { place }) : formatSigned(net)}
      </b>
      <small class="muted">{t("tables-hands")}</small>
    </a>
  );
}

function OfferCode() {
  return (
    <div class="panel home-offer" data-testid="offer-code">
      <p>
        {t("tables-offer-code")} <a href="/me">{t("tables-get-code")}</a>
      </p>
      <IconButton
        icon="close"
        label={t("dialog-close")}
        onClick={() => (codeDeclined.value = true)}
      />
    </div>
  );
}
