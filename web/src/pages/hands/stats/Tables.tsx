import "./tables.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api";
import { nameOf } from "../../../felt/names";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Segmented } from "../../../ui/Segmented";
import { useAnswer } from "../../../useAnswer";
import type { Opponent, PositionResults, Results, WinRate } from "../../../wire.gen";
import { asked, type Filter, listAt } from "../filter/filter";
import { decimals, Failure, Net } from "../shared/parts";
import { AFTER_FLOP, BEFORE_FLOP, shareOf } from "./Habits";
import { placesOf } from "./Result";

const FEW = 8;
const TYPING_PAUSE = 300;
const PARTS = ["result", "before", "after"] as const;
const RATES = [
  ...BEFORE_FLOP.map((name) => ({ name, part: "before" })),
  ...AFTER_FLOP.map((name) => ({ name, part: "after" })),
];

export function Positions({ positions, filter }: { positions: PositionResults[]; filter: Filter }) {
  const lines = positions.map(({ position, results }) => ({
    ...results,
    label: <a href={listAt({ ...filter, position })}>{t("practice-seat", { seat: position })}</a>,
  }));
  return (
    <section data-testid="positions">
      <h2>{t("stats-positions")}</h2>
      <Table who={t("filter-label-position")} lines={lines} />
    </section>
  );
}

export function Opponents({ filter, hands }: { filter: Filter; hands: number }) {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState("");
  const [all, setAll] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setName(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  const { value, error, retry } = useAnswer(
    (signal) => api.get("/api/stats/opponents", { ...asked(filter), name }, signal),
    [name, hands],
  );
  if (error) return <Failure reason={error} retry={retry} />;
  if (!value || !(value.total || all)) return null;
  const severalRooms = new Set(value.opponents.map(({ room }) => room)).size > 1;
  const lines = value.opponents.slice(0, all ? undefined : FEW).map((opponent) => ({
    ...opponent,
    label: (
      <span class="stats-name">
        {opponent.bot && <Icon name="bot" />}
        <bdi>{nameOf(opponent)}</bdi>
        {severalRooms && <small class="muted">{roomOf(opponent)}</small>}
      </span>
    ),
  }));
  return (
    <section data-testid="opponents">
      <h2>{t("stats-opponents")}</h2>
      <p class="muted stats-small">{t("stats-opponents-about")}</p>
      {all && (
        <TextField
          label={t("stats-opponent-search")}
          hint={t("stats-opponents-shown", { count: lines.length, total: value.total })}
          value={typed}
          onChange={setTyped}
          maxLength={80}
          data-testid="opponent-name"
        />
      )}
      {lines.length > 0 && <Table who={t("stats-opponent")} lines={lines} />}
      {!all && value.total > FEW && (
        <Button data-testid="all-opponents" onClick={() => setAll(true)}>
          {t("stats-opponents-all", { count: value.total })}
        </Button>
      )}
    </section>
  );
}

function roomOf({ room }: Opponent): string {
  return room === null ? t("stats-room-here") : room;
}

type Line = Omit<Results, "fair"> & { fair?: WinRate; label: ComponentChildren };

/** A narrow screen shows one part of the columns at a time. */
function Table({ who, lines }: { who: string; lines: Line[] }) {
  const [part, setPart] = useState<(typeof PARTS)[number]>("result");
  const withFair = lines.some((line) => line.fair);
  return (
    <div class="panel stats-table" data-showing={part}>
      <Segmented
        label={t("stats-columns")}
        hideLabel
        value={part}
        onChange={setPart}
        options={PARTS.map((value) => ({ value, label: t("stats-part", { part: value }) }))}
      />
      <table>
        <thead>
          <tr>
            <th scope="col">{who}</th>
            <th scope="col" data-part="result">
              {t("stats-column-net")}
            </th>
            {withFair && (
              <th scope="col" data-part="result">
                {t("stats-line-fair")}
              </th>
            )}
            {RATES.map(({ name, part }) => (
              <th key={name} scope="col" data-part={part}>
                {t("stats-column", { rate: name })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ label, hands, net, fair, rates }, at) => (
            <tr key={at}>
              <th scope="row">
                {label}
                <small class="muted">{t("library-hands", { count: hands })}</small>
              </th>
              <WinRateCell rate={net} />
              {fair && <WinRateCell rate={fair} />}
              {RATES.map(({ name, part }) => (
                <td key={name} data-part={part}>
                  {shareOf(rates[name])}
                  <small class="muted">{t("stats-out-of", { count: rates[name].chances })}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function WinRateCell({ rate }: { rate: WinRate }) {
  const places = placesOf(rate);
  return (
    <td data-part="result">
      <Net value={rate.per_100} places={places} />
      <small class="muted">
        {rate.reach !== null && <bdi dir="ltr">±{formatNumber(rate.reach, decimals(places))}</bdi>}
      </small>
    </td>
  );
}
