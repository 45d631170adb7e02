import "./shelf.css";
import type { ComponentChildren } from "preact";
import { navigate } from "../../../app/router";
import { Cards } from "../../../cards/Card";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import type { HandCollection } from "../../../wire.gen";
import { asked, type Filter, listAt, statsAt } from "../filter/filter";
import { Download } from "../shared/Download";
import { GameIcon, ICONS, titleOf } from "../shared/parts";

const TABS = [
  { name: "list", icon: "list", at: listAt },
  { name: "figures", icon: "chart", at: statsAt },
] as const;

interface ShelfProps {
  tab: "list" | "figures";
  games: HandCollection[];
  filter: Filter;
  children: ComponentChildren;
}

/** Around the list and the stats, which are two views of the same chosen hands. */
export function Shelf({ tab, games, filter, children }: ShelfProps) {
  if (!games.length) return <Welcome />;
  const choose = (game?: string) =>
    navigate((tab === "list" ? listAt : statsAt)({ ...filter, game }), { replace: true });
  return (
    <div class="page shelf">
      <div class="hands-head">
        <h1>{t("library-title")}</h1>
        <div class="row">
          <Download filters={asked(filter)} />
          <ImportLink />
        </div>
      </div>
      <Games games={games} chosen={filter.game} onChoose={choose} />
      <div class="shelf-content">
        <nav class="shelf-tabs" aria-label={t("library-views")}>
          {TABS.map(({ name, icon, at }) => (
            <a
              key={name}
              href={at(filter)}
              aria-current={name === tab ? "page" : undefined}
              data-testid={`tab-${name}`}
            >
              <Icon name={icon} />
              {t(`library-${name}`)}
            </a>
          ))}
        </nav>
        {children}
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
    <div class="page notice-page shelf-welcome">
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
    <nav class="shelf-games" aria-label={label}>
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
        <span class="hands-game-icon">
          <Icon name="list" />
        </span>
        {t("library-all-games")}
      </button>
      {games.map((game) => (
        <button
          key={game.id}
          type="button"
          aria-current={game.id === chosen}
          onClick={() => onChoose(game.id)}
        >
          <GameIcon game={game} />
          <bdi class="hands-clip">{titleOf(game)}</bdi>
          <small class="muted">{t("library-hands", { count: game.hands })}</small>
        </button>
      ))}
    </nav>
  );
}
