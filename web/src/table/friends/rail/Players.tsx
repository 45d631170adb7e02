import { nameOf } from "../../../felt/names";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Careful } from "../../../ui/Careful";
import type { SeatedView } from "../../../wire.gen";
import { isHost, isOver, type TableProps } from "../../shared/props";
import { HostTools } from "./HostTools";
import { isMuted, setMuted } from "./hearing";
import { Places } from "./Ledger";

export function Players(props: TableProps) {
  const { table, rail } = props;
  const placed = rail?.ledger.some((row) => row.place);
  return (
    <>
      {table.status !== "won" && (
        <ul class="rail-players">
          {table.seats.map((seat) => (
            <Player key={seat.identity.member} seat={seat} {...props} />
          ))}
        </ul>
      )}
      {placed && <Places {...props} />}
      {rail && rail.watchers > 0 && (
        <p class="muted rail-small">{t("rail-watchers", { count: rail.watchers })}</p>
      )}
      {isHost(props) && table.status !== "closed" && <HostTools {...props} />}
    </>
  );
}

function Player({ seat, ...props }: TableProps & { seat: SeatedView }) {
  const { table, own, send } = props;
  const { member, bot } = seat.identity;
  const name = nameOf(seat.identity, member === own.member);
  const other = member !== own.member;
  const managed = other && isHost(props) && !isOver(table) && !seat.leaving;
  const muted = isMuted(table.id, member);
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
        {other && !bot && table.settings.friends && (
          <Button
            size="small"
            data-testid="mute"
            aria-pressed={muted}
            onClick={() => setMuted(table.id, member, !muted)}
          >
            {t("rail-mute")}
          </Button>
        )}
        {managed && !bot && !seat.offline && (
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
        {managed && (
          <Careful
            id="remove"
            label={t("rail-remove")}
            title={t("rail-remove-title")}
            size="small"
            warning={t(bot ? "rail-remove-bot-warning" : "rail-remove-warning", { name })}
            onConfirm={() => send({ type: "remove", member })}
          />
        )}
      </fieldset>
    </li>
  );
}
