import "./library.css";
import { useEffect } from "preact/hooks";
import { withQuery } from "../../../api";
import { navigate } from "../../../app/router";
import { useTitle } from "../../../app/useTitle";
import { Cards } from "../../../cards/Card";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useAnswer } from "../../../useAnswer";
import type { HandCollection } from "../../../wire.gen";
import { Download } from "../shared/Download";
import { ICONS, Pending, titleOf } from "../shared/parts";
import { fetchCollections, fetchHands } from "./fetching";
import { imported } from "./imports";
import { Rows, Unreadable } from "./Rows";

const PAGE = 40;
const FILTERS = [
  ["won", "result", "won"],
  ["lost", "result", "lost"],
  ["showdown", "showdown", "1"],
  ["big", "big", "1"],
] as const;

/** The list keeps its choices in the address, so that Back returns to the same place. */
export function Library({ query }: { query: URLSearchParams }) {
  const { game, result, showdown, big, page: asked } = Object.fromEntries(query);
  const page = Math.max(1, Math.floor(Number(asked)) || 1);
  const filters = { collection: game, result, showdown, big };
  const games = useAnswer(fetchCollections, [imported.value]);
  const list = useAnswer(
    (signal) => fetchHands({ ...filters, offset: (page - 1) * PAGE, limit: PAGE }, signal),
    [query.toString(), imported.value],
  );
  const change = (changes: Record<string, string | number | undefined>) =>
    navigate(withQuery("/hands", { game, result, showdown, big, ...changes }), { replace: true });

  const pages = Math.max(1, Math.ceil((list.value?.total ?? 0) / PAGE));
  // An old address, or a deletion, can leave the page past the end.
  useEffect(() => void (list.value && page > pages && change({ page: pages })), [list.value]);

  useTitle(t("library-title"));
  if (!games.value || !list.value) return <Pending error={games.error ?? list.error} />;
  const { collections } = games.value;
  const { hands, unreadable, total } = list.value;
  if (!collections.length) return <Welcome />;
  return (
    <div class="page library">
      <div class="hands-head">
        <h1>{t("library-title")}</h1>
        <div class="row">
          <Download filters={filters} />
          <ImportLink />
        </div>
      </div>
      <Games games={collections} chosen={game} onChoose={(id) => change({ game: id })} />
      <div class="library-list" aria-busy={list.waiting}>
        <div class="library-filters">
          {FILTERS.map(([label, name, value]) => (
            <Button
              key={label}
              size="small"
              aria-pressed={query.get(name) === value}
              data-testid={`filter-${label}`}
              onClick={() => change({ [name]: query.get(name) === value ? undefined : value })}
            >
              {t(`library-filter-${label}`)}
            </Button>
          ))}
          <p class="muted" role="status" data-testid="total">
            {t("library-hands", { count: total })}
          </p>
        </div>
        {unreadable.map((hand) => (
          <Unreadable key={hand.id} hand={hand} onDeleted={() => imported.value++} />
        ))}
        <Rows hands={hands} games={collections} />
        {!total && <p class="panel muted">{t("library-none-match")}</p>}
        <Pager page={page} pages={pages} onTurn={(to) => change({ page: to })} />
      </div>
    </div>
  );
}

function ImportLink() {
  return (
    <a class="button" href="/hands/import" data-testid="go-import">
      <Icon path={ICONS.upload} />
      {t("library-import-short")}
    </a>
  );
}

function Welcome() {
  return (
    <div class="page notice-page library-welcome">
      <div class="baize" aria-hidden="true">
        <Cards cards={[null, null, null, null]} />
      </div>
      <h1>{t("library-empty")}</h1>
      <p class="muted">{t("library-empty-text")}</p>
      <div class="row">
        <a class="button primary" href="/">
          {t("replay-play-too")}
        </a>
        <ImportLink />
      </div>
    </div>
  );
}

interface GamesProps {
  games: HandCollection[];
  chosen?: string;
  onChoose: (id?: string) => void;
}

/** A column on a desk, and a menu on a phone. */
function Games({ games, chosen, onChoose }: GamesProps) {
  const label = t("library-games");
  return (
    <nav class="library-games" aria-label={label}>
      <select
        aria-label={label}
        value={chosen ?? ""}
        onChange={(event) => onChoose(event.currentTarget.value || undefined)}
      >
        <option value="">{t("library-all-games")}</option>
        {games.map((game) => (
          <option key={game.id} value={game.id}>
            {titleOf(game)}
          </option>
        ))}
      </select>
      <button type="button" aria-current={!chosen} onClick={() => onChoose()}>
        <Icon name="list" />
        {t("library-all-games")}
      </button>
      {games.map((game) => (
        <button
          key={game.id}
          type="button"
          aria-current={game.id === chosen}
          onClick={() => onChoose(game.id)}
        >
          {game.table ? <Icon name="people" /> : <Icon path={ICONS.file} />}
          <bdi class="hands-clip">{titleOf(game)}</bdi>
          <small class="muted">{t("library-hands", { count: game.hands })}</small>
        </button>
      ))}
    </nav>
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
