import { useState } from "preact/hooks";
import { withQuery } from "../../api";
import { nameOf } from "../../felt/names";
import { formatNumber, formatSigned, formatWhen, t } from "../../i18n";
import { language } from "../../settings";
import { Button, classes } from "../../ui/Button";
import { Lines } from "../../ui/Lines";
import { Segmented } from "../../ui/Segmented";
import type { ClubInside, Night } from "../../wire.gen";

const NIGHTS_AT_ONCE = 10;

export interface SeasonPage {
  season: number;
  skip: number;
}

interface SeasonProps {
  club: ClubInside;
  onTurn: (page: SeasonPage) => void;
}

export function Standings({ club, onTurn }: SeasonProps) {
  const [chosen, choose] = useState<"cash" | "tournaments">();
  const kind = chosen ?? (!club.cash.length && club.tournaments.length ? "tournaments" : "cash");
  const { season, seasons, [kind]: standings } = club;
  const lines = standings.flatMap(({ course }) => (course.length ? [course] : []));
  const csv = withQuery(`/api/clubs/${club.open.link}/standings.csv`, {
    season,
    lang: language.value,
  });
  return (
    <section class="panel stack" data-testid="standings">
      <div class="club-head">
        <h2>{t("club-season", { season })}</h2>
        {seasons > 1 && (
          <select
            aria-label={t("club-seasons")}
            value={season}
            onChange={(event) => onTurn({ season: +event.currentTarget.value % seasons, skip: 0 })}
          >
            {Array.from({ length: seasons }, (_, back) => (
              <option key={back} value={seasons - back}>
                {t("club-season", { season: seasons - back })}
              </option>
            ))}
          </select>
        )}
      </div>
      <Segmented
        label={t("club-format")}
        hideLabel
        value={kind}
        options={[
          { value: "cash", label: t("club-cash") },
          { value: "tournaments", label: t("club-tournaments") },
        ]}
        onChange={choose}
      />
      {kind === "tournaments" && (
        <p class="muted" data-testid="formula">
          {t("club-formula")}
        </p>
      )}
      {!standings.length && <p class="muted">{t("club-no-standings")}</p>}
      {lines.flat().some(Boolean) && (
        <Lines
          label={t("club-chart")}
          lines={lines}
          format={kind === "cash" ? formatSigned : formatNumber}
        />
      )}
      {standings.length > 0 && (
        <>
          <table class="club-table">
            <thead>
              <tr>
                <th scope="col">{t("club-player")}</th>
                <th scope="col">{t("club-tables")}</th>
                <th scope="col">{t(kind === "cash" ? "club-big-blinds" : "club-wins")}</th>
                <th scope="col">{t(kind === "cash" ? "club-net" : "club-points")}</th>
              </tr>
            </thead>
            <tbody>
              {standings.map(
                ({ member, name, tables, wins, net, big_blinds, points, course }, rank) => (
                  <tr
                    key={member}
                    class={classes(member === club.own && "own")}
                    data-testid="standing"
                  >
                    <th scope="row">
                      <span class={classes("club-dot", course.length > 0 && `line-${rank}`)} />
                      <bdi>{member === null ? t("club-others") : name}</bdi>
                    </th>
                    <td>{formatNumber(tables)}</td>
                    {kind === "cash" ? <Net net={big_blinds} /> : <td>{formatNumber(wins)}</td>}
                    {kind === "cash" ? <Net net={net} /> : <td>{formatNumber(points)}</td>}
                  </tr>
                ),
              )}
            </tbody>
          </table>
          <a href={csv} download data-testid="standings-csv">
            {t("club-csv")}
          </a>
        </>
      )}
    </section>
  );
}

export function Nights({ club, skip, onTurn }: SeasonProps & { skip: number }) {
  if (!club.nights.length) return null;
  const turn = (by: number) => () =>
    onTurn({ season: club.season % club.seasons, skip: skip + by });
  return (
    <section class="panel club-nights">
      <h2>{t("club-nights")}</h2>
      {club.nights.map((night) => (
        <NightLedger key={night.table} {...night} />
      ))}
      <div class="row">
        {skip > 0 && <Button onClick={turn(-NIGHTS_AT_ONCE)}>{t("club-newer")}</Button>}
        {club.more_nights && <Button onClick={turn(NIGHTS_AT_ONCE)}>{t("club-older")}</Button>}
      </div>
    </section>
  );
}

function NightLedger({ table, at, tournament, hands, over, ledger }: Night) {
  return (
    <details data-testid="night">
      <summary>
        {formatWhen(1000 * at)}{" "}
        <small class="muted">
          {t(tournament ? "club-night-tournament" : "club-night-cash", { hands })}{" "}
          {!over && t("club-still-open")}
          {over && tournament && ledger.every(({ place }) => place !== 1) && t("club-no-winner")}
        </small>
      </summary>
      <table class="club-table">
        <thead>
          <tr>
            <th scope="col">{t("club-player")}</th>
            <th scope="col">{t(tournament ? "club-place" : "club-bought-in")}</th>
            <th scope="col">{t(tournament ? "club-points" : "club-net")}</th>
          </tr>
        </thead>
        <tbody>
          {ledger.map((line, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi>{nameOf(line)}</bdi>
              </th>
              <td>
                {tournament ? line.place && formatNumber(line.place) : formatNumber(line.bought_in)}
              </td>
              {tournament ? (
                <td>{formatNumber(line.points)}</td>
              ) : (
                <Net net={line.chips - line.bought_in} />
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <a href={`/t/${table}`}>{t("club-to-table")}</a>
    </details>
  );
}

function Net({ net }: { net: number }) {
  return <td class={classes(net > 0 && "good", net < 0 && "bad")}>{formatSigned(net)}</td>;
}
