/** What a tournament adds to each of its tables. */
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { navigate, route } from "../../app/router";
import { t } from "../../i18n";
import { Button, classes } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/toast";
import { useSettling } from "../../ui/useSettling";
import type { FloorView, TableView } from "../../wire.gen";
import { callPlayer } from "../friends/seat/alerts";
import { BackToTable } from "../shared/BackToTable";
import type { LiveTable } from "../shared/liveTable";
import { closePanel, panel } from "../shared/panel";
import { isOver } from "../shared/props";
import { spacious } from "../shared/spacious";
import { HostTools, OwnPart } from "./Actions";
import { Clock, useTimeLeft } from "./Clock";
import { type LiveLobby, useLobby } from "./connection";
import { Dropped, Levels, useSeating } from "./Lobby";
import { Standings, Tables } from "./Standings";
import { blindsInFigures, finished, tableName, tablePath } from "./words";

// At the usual pace: long enough to read the last hand's result before the page moves on.
const READING_MILLISECONDS = 3000;

interface Props {
  table: LiveTable;
  floor: FloorView;
}

function openLobby(): void {
  panel.value = "lobby";
}

/** In the table's bar: the level, and the player's place. A tap opens the lobby over the table. */
export function Status({ table, floor }: Props) {
  const { schedule, field } = floor;
  const { view, own } = table;
  const time = useTimeLeft(schedule, table.now);
  useFollowing({ table, floor });
  useAnnouncements(floor, view);
  const { game } = view.settings;
  const level = schedule.level + 1;
  const hands = (schedule.hands_left ?? 0) - (view.hand?.over === false ? 1 : 0);
  const clock =
    schedule.hands_left === null
      ? t(schedule.on_break ? "lobby-break-time" : "table-level-time", { level, time })
      : t("table-level-hands", { level, hands: Math.max(0, hands) });
  const standing = own.rank
    ? t("lobby-rank", { rank: own.rank, left: field.left })
    : t("lobby-left", { left: field.left });
  return (
    <>
      <h1 class="table-stakes">
        {spacious.value && (
          <span data-testid="table-name">{tableName(floor.number, schedule)}</span>
        )}
        {!isOver(view) && <span data-testid="level">{clock}</span>}
        <span class="lobby-status">
          <span class="muted" data-testid="blinds">
            {blindsInFigures(view.blinds).replaceAll(" ", "")}
            {game !== "high" && ` · ${t(`game-${game}`)}`}
          </span>
          <button type="button" data-testid="show-standings" onClick={openLobby}>
            {isOver(view) ? t("lobby-standings") : standing}
          </button>
        </span>
      </h1>
      <Dialog open={panel.value === "lobby"} title={t("lobby-title")} onClose={closePanel}>
        <LobbySheet table={table} floor={floor} />
      </Dialog>
    </>
  );
}

/** Go where the player has been moved; or, when the table is broken, where its watchers go on. */
function useFollowing({ table: { view, own }, floor }: Props): void {
  const first = useRef({ moved: own.moved_to, closed: view.closed }).current;
  // One who chose to watch a table that they once sat at is not sent on for that old move.
  const cameToWatch = route.value?.query.has("watch") && own.moved_to === first.moved;
  const moved = cameToWatch ? null : own.moved_to;
  const next = moved ?? (first.closed ? null : floor.successor);
  useEffect(() => {
    if (!next) return;
    if (moved) {
      toast(t("lobby-moved"));
      callPlayer();
    }
    const path = tablePath(floor.tournament, next, { watching: !moved });
    const reading = first.moved ? 0 : READING_MILLISECONDS * view.settings.pace;
    const timer = setTimeout(() => navigate(path, { replace: true }), reading);
    return () => clearTimeout(timer);
  }, [next]);
}

function useAnnouncements({ schedule }: FloorView, view: TableView): void {
  const { settings } = view;
  const over = isOver(view);
  const { hand_for_hand, on_break, final_table, entry_open, playing_out } = schedule;
  const wasOpen = useRef(entry_open).current;
  const sayIf = (holds: boolean, sentence: () => string) =>
    useEffect(() => void (holds && !over && !playing_out && toast(sentence())), [holds]);
  sayIf(hand_for_hand && settings.friends, () => t("lobby-hand-for-hand-news"));
  sayIf(on_break, () => t("lobby-break-news"));
  sayIf(final_table, () => t("lobby-final-table-news"));
  const host = useRef(schedule.host_name);
  useEffect(() => {
    if (host.current !== schedule.host_name)
      toast(t("lobby-new-host", { name: schedule.host_name }));
    host.current = schedule.host_name;
  }, [schedule.host_name]);
  sayIf(wasOpen && !entry_open, () => t("friends-entry-closed"));
}

function LobbySheet({ table, floor }: Props) {
  const { live, refusal, dropped } = useLobby(floor.tournament);
  return (
    <div class="stack lobby-sheet">
      <BackToTable table={table.view} own={table.own} class="sheet-turn" onClick={closePanel} />
      {refusal && <p class="error">{refusal}</p>}
      {live && <SheetBody {...live} at={floor.number} />}
      {dropped && <Dropped />}
    </div>
  );
}

function SheetBody({ at, ...live }: LiveLobby & { at: number }) {
  useSeating(live, false, closePanel);
  return (
    <>
      <Clock {...live} />
      <OwnPart {...live} at={at} />
      {live.lobby.settings.friends && <HostTools {...live} />}
      <Standings {...live} />
      <Tables {...live} />
      <Levels {...live} />
      <a class="button" href={`/t/${live.lobby.id}`} data-testid="to-lobby">
        {t("lobby-open")}
      </a>
    </>
  );
}

/** In place of the moves, when the tournament is why the viewer has none. */
export function aside(table: LiveTable, floor: FloorView): VNode | null {
  const said = sentence(table, floor);
  return said ? <Aside key="aside" table={table} floor={floor} said={said} /> : null;
}

function sentence({ view, own }: LiveTable, { schedule, field, ...floor }: FloorView) {
  const resting = view.hand?.over !== false;
  if (own.place === 1) return t("friends-you-won");
  if (own.moved_to && !route.value?.query.has("watch")) return t("lobby-moved");
  if (own.place) return finished(own.place, field.entrants, own.removed);
  if (view.closed) return t(floor.successor ? "lobby-table-broken" : "friends-is-won");
  if (schedule.paused) return t("lobby-paused-news");
  if (schedule.on_break && resting) return t("lobby-break-news");
  if (own.seat === null) return t("lobby-watching");
  if (view.status === "waiting") return t("lobby-awaiting-players");
  if (!view.hand) return t("lobby-seating");
  if (own.player === null && !resting) return t("lobby-dealt-in-soon");
  const held = resting && !floor.may_deal && schedule.hand_for_hand && view.settings.friends;
  return held ? t("lobby-awaiting-tables") : null;
}

function Aside({ table: { own, view }, said }: Props & { said: string }) {
  const settling = useSettling();
  // One who is out follows the play to tables that have never heard of them.
  const isOut = own.place !== null || own.member === null;
  const alone = !view.settings.friends && isOut && !view.closed;
  const leading = own.may_reenter || view.closed || own.place !== null || alone;
  const label = own.may_reenter
    ? "lobby-reenter-ask"
    : alone
      ? "lobby-see-end"
      : "lobby-and-standings";
  return (
    <div class="friends-dock" data-testid="floor-dock">
      <p role="status">{said}</p>
      <div class={classes("friends-ways", settling)}>
        <Button kind={leading ? "primary" : "plain"} data-testid="open-lobby" onClick={openLobby}>
          {t(label)}
        </Button>
      </div>
    </div>
  );
}
