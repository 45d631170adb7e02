import "./stats.css";
import { useEffect } from "preact/hooks";
import { api } from "../../../api";
import { navigate } from "../../../app/router";
import { useTitle } from "../../../app/useTitle";
import { t } from "../../../i18n";
import { useAnswer } from "../../../useAnswer";
import type { ImportReport, LibraryStats } from "../../../wire.gen";
import { FilterBar } from "../filter/FilterBar";
import { asked, type Filter, filterOf, statsAt } from "../filter/filter";
import { fetchCollections } from "../library/fetching";
import { imported } from "../library/imports";
import { Report } from "../library/Report";
import { Shelf } from "../library/Shelf";
import { useProgress } from "../library/useProgress";
import { WhichOfThem, WhoseHands } from "../library/WhoseHands";
import { Delete } from "../shared/Delete";
import { Failure, Pending } from "../shared/parts";
import { Habits } from "./Habits";
import { Leaks } from "./Leaks";
import { Result } from "./Result";
import { Opponents, Positions } from "./Tables";
import { ofSamePerson, Whose } from "./Whose";

export function StatsPage({ query }: { query: URLSearchParams }) {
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
        onChange={(chosen) => navigate(statsAt(chosen), { replace: true })}
      />
      {/* No figure of other hands may stay in view while these are on their way. */}
      <Stats key={`${query} ${imported.value}`} filter={filter} file={file?.id} />
    </Shelf>
  );
}

/** A game's own address. */
export function GameStats({ id }: { id: string }) {
  useEffect(() => navigate(statsAt({ game: id }), { replace: true }), [id]);
  return <Pending />;
}

function Stats({ filter, file }: { filter: Filter; file?: string }) {
  const { value, error, retry } = useProgress(
    (signal) => api.get("/api/stats", asked(filter), signal),
    ({ complete, coverage, ungraded }) =>
      complete ? null : ungraded || coverage.missing + coverage.luck_due,
    filter,
    filter.verdict || filter.street || filter.kind ? "grades" : "stats",
  );
  const { value: report } = useAnswer(
    async (signal) => (file ? api.get(`/api/collections/${file}`, {}, signal) : undefined),
    [],
  );
  if (error) return <Failure reason={error} retry={retry} />;
  if (!value) return <progress class="hands-progress" aria-label={t("loading")} />;
  const { stats, games, coverage, whose, others, dispute, complete } = value;
  const ofThem = ofSamePerson({ whose, others, filter });
  const ownerless = report && !report.owners.length && Object.keys(report.players).length > 0;
  return (
    <div class="stats" data-testid="game" data-done={complete}>
      {report && <WhoseHands report={report} />}
      {!file && dispute && <WhichOfThem dispute={dispute} />}
      {(!file || whose.length + others.length > 1) && (
        <Whose whose={whose} others={others} filter={filter} />
      )}
      {games.length > 1 && <Games games={games} filter={ofThem} />}
      <Gaps {...value} />
      {stats.results.hands > 0 && (
        <>
          <Result stats={stats} coverage={coverage} />
          <Leaks filter={ofThem} />
          <Habits rates={stats.results.rates} />
          <Positions positions={stats.positions} filter={ofThem} />
          <Opponents filter={filter} hands={stats.results.hands} />
        </>
      )}
      {complete && !stats.results.hands && !ownerless && (
        <p class="panel muted">{t(coverage.left_out ? "stats-none" : "library-none-match")}</p>
      )}
      {report && <FileReport report={report} />}
    </div>
  );
}

/** A habit that is sound in one game may be a leak in another, so each is a tap away. */
function Games({ games, filter }: { games: LibraryStats["games"]; filter: Filter }) {
  return (
    <div class="panel stats-games" data-testid="games">
      <p>{t("stats-games")}</p>
      {games.map(([variant, count]) => (
        <a key={variant} class="button small" href={statsAt({ ...filter, variant })}>
          {t(`game-${variant}`)} <small class="muted">{t("library-hands", { count })}</small>
        </a>
      ))}
    </div>
  );
}

/** The hands that the stats do not hold, or not yet. */
function Gaps({ stats, coverage: { missing, unreadable }, ungraded }: LibraryStats) {
  const counted = stats.results.hands;
  return (
    <>
      {unreadable > 0 && (
        <p class="panel" data-testid="unreadable">
          {t("stats-unreadable", { count: unreadable })}
        </p>
      )}
      {missing > 0 && (
        <label class="muted stats-small">
          {t("stats-progress", { done: counted, total: counted + missing })}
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
        <h2 class="hands-heading">{t("stats-file")}</h2>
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
