import "./practice.css";
import { useState } from "preact/hooks";
import { api } from "../../../api";
import { useTitle } from "../../../app/useTitle";
import { CardText } from "../../../cards/CardText";
import { phraseText } from "../../../hands/phrases";
import { formatPercent, t } from "../../../i18n";
import { Segmented } from "../../../ui/Segmented";
import { Trouble } from "../../../ui/Trouble";
import { useAnswer } from "../../../useAnswer";
import type { OpeningChart } from "../../../wire.gen";

const SUITS = ["double", "single", "none"] as const;

type Suits = (typeof SUITS)[number];

export function Chart() {
  useTitle(t("practice-chart"));
  const [suits, setSuits] = useState<Suits>("single");
  const { value, error, retry } = useAnswer(
    (signal) => api.get<OpeningChart>("/api/practice/chart", {}, signal),
    [],
  );
  return (
    <div class="page stack opening">
      <h1>{t("practice-chart")}</h1>
      <p class="muted">{t("practice-chart-about")}</p>
      <Segmented
        label={t("practice-chart-suits")}
        hideLabel
        value={suits}
        onChange={setSuits}
        options={SUITS.map((it) => ({ value: it, label: t("practice-suits", { suits: it }) }))}
      />
      {error && <Trouble reason={error} retry={retry} />}
      {value && <Grid chart={value} suits={suits} />}
      <a class="button primary" href="/learn/practice?street=preflop&kind=open">
        {t("practice-start")}
      </a>
    </div>
  );
}

function Grid({ chart: { seats, rows, overall }, suits }: { chart: OpeningChart; suits: Suits }) {
  return (
    <table data-testid="opening-chart">
      <thead>
        <tr>
          <th scope="col">{t("practice-chart-kind")}</th>
          {seats.map((seat, at) => (
            <th key={at} scope="col">
              {phraseText(seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows[suits].map(({ label, example, percents }) => (
          <tr key={label.code}>
            <th scope="row">
              <span>{phraseText(label)}</span>
              <CardText cards={example} />
            </th>
            <Cells percents={percents} />
          </tr>
        ))}
        <tr>
          <th scope="row">{t("practice-chart-all")}</th>
          <Cells percents={overall} />
        </tr>
      </tbody>
    </table>
  );
}

function Cells({ percents }: { percents: readonly number[] }) {
  return (
    <>
      {percents.map((percent, at) => (
        <td key={at} style={{ "--share": `${percent}%` }}>
          {formatPercent(percent / 100)}
        </td>
      ))}
    </>
  );
}
