import { nameOf } from "../../felt/names";
import { Button } from "../../ui/Button";
import type { SeatedView } from "../../wire.gen";
import { formatNumber, t } from "../../words";
import { isMuted, setMuted } from "../chat";
import { isHost, isOver, type NightProps } from "../props";
import { Careful } from "./Careful";
import { HostTools } from "./HostTools";
import { Places } from "./Ledger";

export function Players(props: NightProps) {
  const { table, room } = props;
  const placed = room?.ledger.some((row) => row.place);
  return (
    <>
      {table.status !== "won" && (
        <ul class="room-players">
          {table.seats.map((seat) => (
            <Player key={seat.face.member} seat={seat} {...props} />
          ))}
        </ul>
      )}
      {placed && <Places {...props} />}
      {room && room.watchers > 0 && (
        <p class="muted room-small">{t("room-watchers", { count: room.watchers })}</p>
      )}
      {isHost(props) && table.status !== "closed" && <HostTools {...props} />}
    </>
  );
}

function Player({ seat, ...props }: NightProps & { seat: SeatedView }) {
  const { table, own, send } = props;
  const { member, bot } = seat.face;
  const name = nameOf(seat.face, member === own.member);
  const other = member !== own.member;
  const managed = other && isHost(props) && !isOver(table) && !seat.leaving;
  const muted = isMuted(table.id, member);
  const tags = [
    !other && seat.face.name && "you",
    member === table.host && table.settings.friends && "host",
    bot,
    seat.offline && "offline",
    seat.leaving ? "leaving" : seat.sitting_out && "sitting-out",
  ].flatMap((tag) => (tag ? t(`room-tag-${tag}`) : []));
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
            {t("room-mute")}
          </Button>
        )}
        {managed && !bot && !seat.offline && (
          <Careful
            id="make-host"
            kind="plain"
            size="small"
            warning={t("room-make-host-warning", { name })}
            onConfirm={() => send({ type: "make_host", member })}
          />
        )}
        {managed && (
          <Careful
            id="remove"
            size="small"
            warning={t(bot ? "room-remove-bot-warning" : "room-remove-warning", { name })}
            onConfirm={() => send({ type: "remove", member })}
          />
        )}
      </fieldset>
    </li>
  );
}
