import { useState } from "preact/hooks";
import { sound } from "../../settings";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Field";
import type { SeatedView } from "../../wire.gen";
import { t } from "../../words";
import { titleAlert, vibration } from "../alerts";
import { freshSecret, hashLines } from "../fair/protocol";
import { Link } from "../Link";
import { closePanel } from "../panel";
import { isFixed, isOver, type NightProps, ownSeat } from "../props";
import { SEAT_FRAGMENT } from "../seatLink";
import { Careful } from "./Careful";

const ALERTS = { sound, vibration, title: titleAlert };

export function OwnSeat(props: NightProps) {
  const seat = ownSeat(props);
  const playing = seat && !seat.leaving && !isOver(props.table);
  return (
    <>
      {playing && <SeatTools seat={seat} {...props} />}
      {playing && <MoveSeat {...props} />}
      <div>
        <h3>{t("room-alerts")}</h3>
        {Object.entries(ALERTS).map(([name, setting]) => (
          <Switch
            key={name}
            label={t(`room-alert-${name}`)}
            data-testid={`alert-${name}`}
            checked={setting.value}
            onChange={(on) => (setting.value = on)}
          />
        ))}
      </div>
    </>
  );
}

function SeatTools({ seat, table, own, send }: NightProps & { seat: SeatedView }) {
  const { tournament, stack } = table.settings;
  const leave = () => {
    send({ type: "leave" });
    closePanel();
  };
  return (
    <>
      <Switch
        label={t(tournament ? "room-sit-out-tournament" : "room-sit-out")}
        data-testid="sit-out"
        checked={Boolean(seat.sitting_out)}
        onChange={(out) => send({ type: out ? "sit_out" : "come_back" })}
      />
      <div class="night-ways">
        {!tournament && (
          <Button
            data-testid="top-up"
            disabled={!own.may_take_chips}
            onClick={() => send({ type: "take_chips" })}
          >
            {t("room-top-up", { stack })}
          </Button>
        )}
        <Careful
          id="leave"
          warning={t(isFixed(table) ? "room-leave-tournament-warning" : "room-leave-warning")}
          onConfirm={leave}
        />
      </div>
    </>
  );
}

function MoveSeat({ table, send }: NightProps) {
  const [code, setCode] = useState<string>();
  const offer = () => {
    const fresh = freshSecret();
    send({ type: "offer_seat", digest: hashLines([fresh]) });
    setCode(fresh);
  };
  return code ? (
    <>
      <p class="room-small">{t("room-move-seat-how")}</p>
      <Link path={`/t/${table.id}${SEAT_FRAGMENT}${code}`} label={t("room-move-seat")} />
    </>
  ) : (
    <Button data-testid="move-seat" onClick={offer}>
      {t("room-move-seat")}
    </Button>
  );
}
