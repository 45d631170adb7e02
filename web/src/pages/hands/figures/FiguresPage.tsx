import "./figures.css";
import { useEffect } from "preact/hooks";
import { api } from "../../../api";
import { navigate } from "../../../app/router";
import { useTitle } from "../../../app/useTitle";
import { t } from "../../../i18n";
import { useAnswer } from "../../../useAnswer";
import { useUntilDone } from "../../../useUntilDone";
import type { ImportReport, LibraryFigures } from "../../../wire.gen";
import { FilterBar } from "../filter/FilterBar";
import { asked, type Filter, figuresAt, filterOf } from "../filter/filter";
import { fetchCollections } from "../library/fetching";
import { imported } from "../library/imports";
import { Report } from "../library/Report";
import { Shelf } from "../library/Shelf";
import { WhoseHands } from "../library/WhoseHands";
import { Delete } from "../shared/Delete";
import { Failure, Pending } from "../shared/parts";
import { Habits } from "./Habits";
import { Leaks } from "./Leaks";
import { Result } from "./Result";
import { Opponents, Positions } from "./Tables";

export function FiguresPage({ query }: { query: URLSearchParams }) {
  const filter = filterOf(query);
  const games = useAnswer(fetchCollections, [imported.value]);
  useTitle(t("library-figures"));
  if (!games.value) return <Pending error={games.error} />;
  const { collections } = games.value;
  const file = collections.find(({ id, table }) => id === filter.game && !table);
  return (
    <Shelf tab="figures" games={collections} filter={filter}>
      <FilterBar
        filter={filter}
        onChange={(chosen) => navigate(figuresAt(chosen), { replace: true })}
      />
      {/* No figure of other hands may stay in view while these are on their way. */}
      <Figures key={`${query} ${imported.value}`} filter={filter} file={file?.id} />
    </Shelf>
  );
}

/** A game's own address. */
export function GameFigures({ id }: { id: string }) {
  useEffect(() => navigate(figuresAt({ game: id }), { replace: true }), [id]);
  return <Pending />;
}

function Figures({ filter, file }: { filter: Filter; file?: string }) {
  const { value, error, retry } = useUntilDone(
    (signal) => api.get<LibraryFigures>("/api/figures", asked(filter), signal),
    ({ complete }) => complete,
    [],
  );
  const { value: report } = useAnswer(
    async (signal) =>
      file ? api.get<ImportReport>(`/api/collections/${file}`, {}, signal) : undefined,
    [],
  );
  if (error) return <Failure reason={error} retry={retry} />;
  if (!value) return <progress class="hands-progress" aria-label={t("library-loading")} />;
  const { figures, coverage, complete } = value;
  const ownerless = report && !report.player && Object.keys(report.players).length > 0;
  return (
    <div class="figures" data-testid="game" data-done={complete}>
      {report && <WhoseHands report={report} onChosen={() => imported.value++} />}
      <Gaps {...value} />
      {figures.results.hands > 0 && (
        <>
          <Result figures={figures} coverage={coverage} />
          <Leaks filter={filter} />
          <Habits rates={figures.results.rates} />
          <Positions positions={figures.positions} filter={filter} />
          <Opponents filter={filter} hands={figures.results.hands} />
        </>
      )}
      {complete && !figures.results.hands && !ownerless && (
        <p class="panel muted">{t(coverage.left_out ? "figures-none" : "library-none-match")}</p>
      )}
      {report && <FileReport report={report} />}
    </div>
  );
}

/** The hands that the figures do not hold, or not yet. */
function Gaps({ figures, coverage: { missing, unreadable }, ungraded }: LibraryFigures) {
  const counted = figures.results.hands;
  return (
    <>
      {unreadable > 0 && (
        <p class="panel" data-testid="unreadable">
          {t("figures-unreadable", { count: unreadable })}
        </p>
      )}
      {missing > 0 && (
        <label class="muted figures-small">
          {t("figures-progress", { done: counted, total: counted + missing })}
          <progress class="hands-progress" value={counted} max={counted + missing} />
        </label>
      )}
      {ungraded > 0 && <p class="muted">{t("library-ungraded", { count: ungraded })}</p>}
    </>
  );
}

function FileReport({ report }: { report: ImportReport }) {
  return (
    <section class="panel stack">
      <div class="hands-head">
        <h2 class="hands-heading">{t("figures-file")}</h2>
        <Delete
          path={`/api/collections/${report.collection.id}`}
          question={t("library-delete-file")}
          onDone={() => navigate("/hands", { replace: true })}
        />
      </div>
      <Report report={report} />
    </section>
  );
}
