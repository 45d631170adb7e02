import "./library.css";
import { useEffect } from "preact/hooks";
import { navigate } from "../../../app/router";
import { useTitle } from "../../../app/useTitle";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { useAnswer } from "../../../useAnswer";
import type { HandList } from "../../../wire.gen";
import { SWITCHES } from "../filter/choices";
import { FilterBar } from "../filter/FilterBar";
import { asked, type Filter, filterOf, listAt } from "../filter/filter";
import { Failure, Pending } from "../shared/parts";
import { fetchCollections, fetchHands } from "./fetching";
import { imported } from "./imports";
import { Rows, Unreadable } from "./Rows";
import { Shelf } from "./Shelf";
import { useProgress } from "./useProgress";

const PAGE = 40;

export function Library({ query }: { query: URLSearchParams }) {
  const filter = filterOf(query);
  const page = Math.max(1, Math.floor(Number(query.get("page"))) || 1);
  const games = useAnswer(fetchCollections, [imported.value]);
  const list = useAnswer(
    (signal) => fetchHands({ ...asked(filter), offset: (page - 1) * PAGE, limit: PAGE }, signal),
    [query.toString(), imported.value],
  );
  const show = (next: Filter, at?: number) => navigate(listAt(next, at), { replace: true });

  const pages = Math.max(1, Math.ceil((list.value?.total ?? 0) / PAGE));
  // An old address, or a deletion, can leave the page past the end.
  useEffect(() => void (list.value && page > pages && show(filter, pages)), [list.value]);

  useTitle(t("library-title"));
  if (!games.value) return <Pending error={games.error} />;
  const { collections } = games.value;
  const found = list.value;
  return (
    <Shelf tab="list" games={collections} filter={filter}>
      <div class="library-filters">
        <FilterBar filter={filter} onChange={show} switches={SWITCHES} />
        <p class="muted" role="status" data-testid="total">
          {found && t(found.ungraded ? "library-so-far" : "library-hands", { count: found.total })}
        </p>
      </div>
      {list.error && <Failure reason={list.error} retry={list.retry} />}
      {!found && !list.error && <progress class="hands-progress" aria-label={t("loading")} />}
      {found && (
        <div class="library-list" aria-busy={list.waiting}>
          {found.ungraded > 0 && (
            <Grading
              key={`${listAt(filter)} ${found.total}`}
              filter={filter}
              shown={found.total}
              show={list.retry}
            />
          )}
          {found.unreadable.map((hand) => (
            <Unreadable key={hand.id} hand={hand} onDeleted={() => imported.value++} />
          ))}
          <Rows hands={found.hands} games={collections} filter={filter} page={page} />
          {!found.total && !found.ungraded && <p class="panel muted">{t("library-none-match")}</p>}
          <Pager page={page} pages={pages} onTurn={(to) => show(filter, to)} />
        </div>
      )}
    </Shelf>
  );
}

/** From a table to the player's hands there. */
export function TableHands({ table }: { table: string }) {
  // The server knows which game that is: a tournament's tables are all one.
  const { value, error } = useAnswer((signal) => fetchHands({ table, limit: 1 }, signal), []);
  const game = value?.hands[0]?.collection;
  useEffect(() => void (game && navigate(listAt({ game }), { replace: true })), [game]);
  return <Pending error={value && !game ? t("replay-none-yet") : error} />;
}

interface GradingProps {
  filter: Filter;
  shown: number;
  show: () => void;
}

/** Keeps the coach at work. What it finds waits for a tap, so that no row moves under a finger. */
function Grading({ filter, shown, show }: GradingProps) {
  const { value, left } = useProgress<HandList>(
    (signal) => fetchHands({ ...asked(filter), limit: 1 }, signal),
    ({ ungraded }) => ungraded || null,
    filter,
    "grades",
  );
  const more = value ? value.total - shown : 0;
  useEffect(() => {
    if (value && (more ? !shown : !value.ungraded)) show();
  }, [value]);
  const state = left
    ? t("library-ungraded", { count: left })
    : more > 0 && t("library-graded", { count: shown + more });
  return (
    <div class="hands-note library-grading" data-testid="grading">
      <p class="muted">{state}</p>
      {shown > 0 && more > 0 && (
        <Button size="small" data-testid="show-more" onClick={show}>
          {t("library-show-more", { count: more })}
        </Button>
      )}
    </div>
  );
}

interface PagerProps {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

function Pager({ page, pages, onTurn }: PagerProps) {
  if (pages < 2) return null;
  const turn = (to: number) => {
    onTurn(to);
    scrollTo(0, 0);
  };
  return (
    <nav class="library-pager" aria-label={t("library-pages")}>
      <Button kind="quiet" size="small" disabled={page === 1} onClick={() => turn(1)}>
        {t("library-newest")}
      </Button>
      <IconButton
        icon="back"
        label={t("library-newer")}
        disabled={page === 1}
        onClick={() => turn(page - 1)}
      />
      <span>{t("library-page", { page, pages })}</span>
      <IconButton
        icon="forward"
        label={t("library-older")}
        disabled={page >= pages}
        data-testid="next-page"
        onClick={() => turn(page + 1)}
      />
      <Button kind="quiet" size="small" disabled={page >= pages} onClick={() => turn(pages)}>
        {t("library-oldest")}
      </Button>
    </nav>
  );
}
