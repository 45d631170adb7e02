import { nameOf } from "../../../felt/names";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Careful } from "../../../ui/Careful";
import type { SeatedView } from "../../../wire.gen";
import { isFixed, isHost, isOver, type TableProps } from "../../shared/props";
import { HostTools } from "./HostTools";
import { isMuted, setMuted } from "./hearing";
import { Places } from "./Ledger";

export function Players(props: TableProps) {
  const { table, rail } = props;
  const placed = !table.floor && rail?.ledger.some((row) => row.place);
  return (
    <>
      {(table.status !== "won" || table.floor) && (
        <ul class="rail-players">
          {table.seats.map((seat) => (
            <Player key={seat.identity.member} seat={seat} {...props} />
          ))}
        </ul>
      )}
      {placed && <Places {...props} />}
      <Onlookers list="waiting_list" title={t("rail-waiting-list")} {...props} />
      <Onlookers list="named_watchers" title={t("rail-named-watchers")} {...props} />
      {rail && rail.watchers > 0 && (
        <p class="muted rail-small">{t("rail-watchers", { count: rail.watchers })}</p>
      )}
      {isHost(props) && !table.closed && <HostTools {...props} />}
    </>
  );
}

function Player({ seat, ...props }: TableProps & { seat: SeatedView }) {
  const { table, own, send } = props;
  const { member, bot } = seat.identity;
  const name = nameOf(seat.identity, member === own.member);
  const other = member !== own.member;
  const managed = other && isHost(props) && !isOver(table);
  // One who leaves a tournament keeps their chips in play, unless they are removed.
  const placed = props.rail?.ledger.some((row) => row.member === member && row.place);
  const removable = managed && (!seat.leaving || (isFixed(table) && !placed));
  const stake = isFixed(table) ? "tournament" : bot ? "bot" : "person";
  const tags = [
    !other && seat.identity.name && "you",
    member === table.host && table.settings.friends && "host",
    bot,
    seat.offline && "offline",
    seat.leaving ? "leaving" : seat.sitting_out && "sitting-out",
  ].flatMap((tag) => (tag ? t(`rail-tag-${tag}`) : []));
  return (
    <li data-testid="player">
      <div>
        <bdi>{name}</bdi>
        <small class="muted">{[formatNumber(seat.chips), ...tags].join(" | ")}</small>
      </div>
      <fieldset aria-label={name}>
        {other && !bot && table.settings.friends && <Mute table={table.id} member={member} />}
        {managed && !bot && !seat.offline && !seat.leaving && (
          <Careful
            id="make-host"
            label={t("rail-make-host")}
            title={t("rail-make-host-title")}
            kind="plain"
            size="small"
            warning={t("rail-make-host-warning", { name })}
            onConfirm={() => send({ type: "make_host", member })}
          />
        )}
        {removable && (
          <Careful
            id="remove"
            label={t("rail-remove")}
            title={t("rail-remove-title")}
            size="small"
            warning={t(`rail-remove-${stake}-warning`, { name })}
            onConfirm={() => send({ type: "remove", member })}
          />
        )}
      </fieldset>
    </li>
  );
}

function Onlookers(props: TableProps & { list: "waiting_list" | "named_watchers"; title: string }) {
  const { table, own, rail, send, list } = props;
  if (!rail?.[list].length) return null;
  return (
    <>
      <h3>{props.title}</h3>
      <ul class="rail-players" data-testid={list}>
        {rail[list].map(({ member, name, here }) => (
          <li key={member}>
            <div>
              <bdi>{name}</bdi>
              {!here && <small class="muted">{t("rail-tag-offline")}</small>}
            </div>
            {member !== own.member && (
              <fieldset aria-label={name}>
                <Mute table={table.id} member={member} />
                {(isHost(props) || own.directs) && !table.closed && (
                  <Careful
                    id="remove"
                    label={t("rail-remove")}
                    size="small"
                    warning={t("rail-remove-watcher-warning", { name })}
                    onConfirm={() => send({ type: "remove", member })}
                  />
                )}
              </fieldset>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Mute({ table, member }: { table: string; member: number }) {
  const muted = isMuted(table, member);
  return (
    <Button
      size="small"
      data-testid="mute"
      aria-pressed={muted}
      onClick={() => setMuted(table, member, !muted)}
    >
      {t("rail-mute")}
    </Button>
  );
}
