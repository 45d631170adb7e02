import { withQuery } from "../../../api";
import { nameOf } from "../../../felt/names";
import { formatNumber, formatSigned, t } from "../../../i18n";
import { language } from "../../../settings";
import { classes } from "../../../ui/Button";
import type { LedgerRow } from "../../../wire.gen";
import type { TableProps } from "../../shared/props";

export function Ledger({ table, own, rail }: TableProps) {
  const rows = rail?.ledger.toSorted((one, other) => other.net - one.net) ?? [];
  const sum = (key: "bought_in" | "chips" | "net") => rows.reduce((all, row) => all + row[key], 0);
  const csv = withQuery(`/api/tables/${table.id}/ledger.csv`, { lang: language.value });
  return (
    <>
      <table class="rail-ledger" data-testid="ledger">
        <thead>
          <tr>
            {["player", "bought-in", "chips", "net"].map((column) => (
              <th key={column} scope="col">
                {t(`rail-ledger-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.member} class={classes(row.member === own.member && "own")}>
              <th scope="row">
                <bdi>{nameOf(row, row.member === own.member)}</bdi>
              </th>
              <LedgerCells {...row} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("rail-ledger-total")}</th>
            <LedgerCells bought_in={sum("bought_in")} chips={sum("chips")} net={sum("net")} />
          </tr>
        </tfoot>
      </table>
      <p class="muted rail-small">{t("rail-ledger-note")}</p>
      <a class="button" href={csv} download data-testid="ledger-csv">
        {t("rail-ledger-csv")}
      </a>
    </>
  );
}

function LedgerCells({ bought_in, chips, net }: Pick<LedgerRow, "bought_in" | "chips" | "net">) {
  return (
    <>
      <td>{formatNumber(bought_in)}</td>
      <td>{formatNumber(chips)}</td>
      <td class={classes(net > 0 && "good", net < 0 && "bad")}>{formatSigned(net)}</td>
    </>
  );
}

/** A tournament's places, as far as they are decided. */
export function Places({ own, rail }: TableProps) {
  const placed =
    rail?.ledger.flatMap(({ place, ...row }) => (place ? { place, ...row } : [])) ?? [];
  return (
    <ol class="rail-places" data-testid="places">
      {placed
        .sort((one, other) => one.place - other.place)
        .map((row) => (
          <li key={row.member} data-place={row.place}>
            <span class="rail-medal">{formatNumber(row.place)}</span>
            <bdi>{nameOf(row, row.member === own.member)}</bdi>
            {row.member === own.member && row.name && (
              <small class="muted">{t("rail-tag-you")}</small>
            )}
          </li>
        ))}
    </ol>
  );
}
