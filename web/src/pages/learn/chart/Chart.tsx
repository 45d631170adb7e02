import "./chart.css";
import { api, withQuery } from "../../../api";
import { navigate } from "../../../app/router";
import { useTitle } from "../../../app/useTitle";
import { CardText } from "../../../cards/CardText";
import { phraseText } from "../../../hands/phrases";
import { t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { Loading } from "../../../ui/Loading";
import { Trouble } from "../../../ui/Trouble";
import { useAnswer } from "../../../useAnswer";
import type { PreflopChart, PreflopSpot } from "../../../wire.gen";
import { GameChoice, gameOf } from "../practice/GameChoice";
import { Story } from "../practice/Story";
import { type HandsQuery, handsOf, practiceAddress, type SpotQuery, spotOf } from "./address";
import { AllMoves, CellDetails, UsualMove } from "./Moves";
import { Search } from "./Search";
import { SpotFields } from "./SpotFields";

/** How the master plays before the flop, in a spot of one's choosing. */
export function Chart({ query }: { query: URLSearchParams }) {
  useTitle(t("practice-chart"));
  const [spot, chosen] = [spotOf(query), handsOf(query)];
  const {
    value: chart,
    error,
    waiting,
    retry,
  } = useAnswer(
    (signal) => api.get("/api/practice/chart", spot as PreflopSpot, signal),
    [withQuery("", spot)],
  );
  const go = (change: SpotQuery & HandsQuery) =>
    navigate(withQuery("/learn/chart", { ...spot, ...chosen, ...change }), { replace: true });
  return (
    <div class="page preflop-chart" aria-busy={waiting}>
      <header>
        <h1>{t("practice-chart")}</h1>
        <p class="muted">{t("chart-about")}</p>
      </header>
      {error && <Trouble reason={error} retry={retry} />}
      {!(chart || error) && <Loading />}
      {chart && (
        <>
          <div class="panel chart-side">
            <SpotFields chart={chart} asked={spot} onChange={go} />
            <GameChoice game={gameOf(query)} onChange={(game) => go({ game, hands: null })} />
            <Story spot={chart} />
            <Search
              chart={chart}
              hands={chosen.hands ?? ""}
              onChange={(hands) => go({ hands: hands || null })}
            />
          </div>
          <section class="panel chart-main">
            <h2>{t("chart-overall", { facing: chart.spot.facing })}</h2>
            <AllMoves shares={chart.overall} moves={chart.moves} />
            <p class="muted">{t("chart-hint")}</p>
            <Grid chart={chart} onOpen={go} />
            {chart.sampled && <p class="muted">{t("chart-sampled")}</p>}
            <a class="button primary" href={practiceAddress(chart.spot)} data-testid="practise">
              {t("chart-practise")}
            </a>
          </section>
          <OpenCell chart={chart} open={chosen} onClose={() => go({ row: null, suits: null })} />
        </>
      )}
    </div>
  );
}

function Grid({ chart, onOpen }: { chart: PreflopChart; onOpen: (cell: HandsQuery) => void }) {
  return (
    <table data-testid="opening-chart">
      <thead>
        <tr>
          <th scope="col">{t("chart-kind")}</th>
          {chart.columns.map((suits) => (
            <th key={suits} scope="col">
              {t("chart-suits", { suits })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart.rows.map(({ name, label, example, cells }) => (
          <tr key={name} data-row={name}>
            <th scope="row">
              <span>{phraseText(label)}</span>
              <CardText cards={example} />
            </th>
            {chart.columns.map((suits) => {
              const cell = cells[suits];
              return (
                <td key={suits}>
                  {cell && (
                    <button
                      type="button"
                      value={suits}
                      onClick={() => onOpen({ row: name, suits })}
                    >
                      {cell.seldom ? (
                        <span class="muted">{t("chart-seldom-short")}</span>
                      ) : (
                        <UsualMove shares={cell.shares} moves={chart.moves} />
                      )}
                    </button>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function OpenCell(props: { chart: PreflopChart; open: HandsQuery; onClose: () => void }) {
  const { chart, open, onClose } = props;
  const row = chart.rows.find(({ name }) => name === open.row);
  const suits = chart.columns.find((it) => it === open.suits);
  const cell = suits && row?.cells[suits];
  if (!(row && suits && cell)) return null;
  return (
    <Dialog
      open
      title={`${phraseText(row.label)} · ${t("chart-suits", { suits })}`}
      onClose={onClose}
    >
      <CellDetails
        cell={cell}
        moves={chart.moves}
        practice={practiceAddress(chart.spot, { row: row.name, suits })}
      />
    </Dialog>
  );
}
