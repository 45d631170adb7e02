import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { sound } from "../../../settings";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Field";
import { Link } from "../../../ui/Link";
import type { SeatedView } from "../../../wire.gen";
import { freshSecret, hashLines } from "../../fair/protocol";
import { closePanel } from "../../shared/panel";
import { isFixed, isOver, ownSeat, type TableProps } from "../../shared/props";
import { titleAlert, vibration } from "../seat/alerts";
import { SEAT_FRAGMENT } from "../seat/seatLink";
import { Careful } from "./Careful";

const ALERTS = { sound, vibration, title: titleAlert };

export function OwnSeat(props: TableProps) {
  const seat = ownSeat(props);
  const playing = seat && !seat.leaving && !isOver(props.table);
  return (
    <>
      {playing && <SeatTools seat={seat} {...props} />}
      {playing && <MoveSeat {...props} />}
      <div>
        <h3>{t("rail-alerts")}</h3>
        {Object.entries(ALERTS).map(([name, setting]) => (
          <Switch
            key={name}
            label={t(`rail-alert-${name}`)}
            data-testid={`alert-${name}`}
            checked={setting.value}
            onChange={(on) => (setting.value = on)}
          />
        ))}
      </div>
    </>
  );
}

function SeatTools({ seat, table, own, send }: TableProps & { seat: SeatedView }) {
  const { tournament, stack } = table.settings;
  const leave = () => {
    send({ type: "leave" });
    closePanel();
  };
  return (
    <>
      <Switch
        label={t(tournament ? "rail-sit-out-tournament" : "rail-sit-out")}
        data-testid="sit-out"
        checked={Boolean(seat.sitting_out)}
        onChange={(out) => send({ type: out ? "sit_out" : "come_back" })}
      />
      {table.settings.house.straddle && (
        <Switch
          label={t("games-straddle")}
          data-testid="straddles"
          checked={own.straddles}
          onChange={(on) => send({ type: "straddle", on })}
        />
      )}
      <div class="friends-ways">
        {!tournament && (
          <Button
            data-testid="top-up"
            disabled={!own.may_take_chips}
            onClick={() => send({ type: "take_chips" })}
          >
            {t("rail-top-up", { stack })}
          </Button>
        )}
        <Careful
          id="leave"
          warning={t(isFixed(table) ? "rail-leave-tournament-warning" : "rail-leave-warning")}
          onConfirm={leave}
        />
      </div>
    </>
  );
}

function MoveSeat({ table, send }: TableProps) {
  const [code, setCode] = useState<string>();
  const offer = () => {
    const fresh = freshSecret();
    send({ type: "offer_seat", digest: hashLines([fresh]) });
    setCode(fresh);
  };
  return code ? (
    <>
      <p class="rail-small">{t("rail-move-seat-how")}</p>
      <Link path={`/t/${table.id}${SEAT_FRAGMENT}${code}`} label={t("rail-move-seat")} />
    </>
  ) : (
    <Button data-testid="move-seat" onClick={offer}>
      {t("rail-move-seat")}
    </Button>
  );
}
