import { withQuery } from "../../api";
import { nameOf } from "../../felt/names";
import { language } from "../../settings";
import { classes } from "../../ui/Button";
import type { LedgerRow } from "../../wire.gen";
import { formatNumber, formatSigned, t } from "../../words";
import type { NightProps } from "../props";

export function Ledger({ table, own, room }: NightProps) {
  const rows = room?.ledger.toSorted((one, other) => other.net - one.net) ?? [];
  const sum = (key: "taken" | "chips" | "net") => rows.reduce((all, row) => all + row[key], 0);
  const csv = withQuery(`/api/tables/${table.id}/ledger.csv`, { lang: language.value });
  return (
    <>
      <table class="room-ledger" data-testid="ledger">
        <thead>
          <tr>
            {["player", "taken", "chips", "net"].map((column) => (
              <th key={column} scope="col">
                {t(`room-ledger-${column}`)}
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
              <Figures {...row} />
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("room-ledger-total")}</th>
            <Figures taken={sum("taken")} chips={sum("chips")} net={sum("net")} />
          </tr>
        </tfoot>
      </table>
      <p class="muted room-small">{t("room-ledger-note")}</p>
      <a class="button" href={csv} download data-testid="ledger-csv">
        {t("room-ledger-csv")}
      </a>
    </>
  );
}

function Figures({ taken, chips, net }: Pick<LedgerRow, "taken" | "chips" | "net">) {
  return (
    <>
      <td>{formatNumber(taken)}</td>
      <td>{formatNumber(chips)}</td>
      <td class={classes(net > 0 && "good", net < 0 && "bad")}>{formatSigned(net)}</td>
    </>
  );
}

/** A tournament's places, as far as they are decided. */
export function Places({ own, room }: NightProps) {
  const placed =
    room?.ledger.flatMap(({ place, ...row }) => (place ? { place, ...row } : [])) ?? [];
  return (
    <ol class="room-places" data-testid="places">
      {placed
        .sort((one, other) => one.place - other.place)
        .map((row) => (
          <li key={row.member} data-place={row.place}>
            <span class="room-medal">{formatNumber(row.place)}</span>
            <bdi>{nameOf(row, row.member === own.member)}</bdi>
            {row.member === own.member && row.name && (
              <small class="muted">{t("room-tag-you")}</small>
            )}
          </li>
        ))}
    </ol>
  );
}
