import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { AddDevice } from "../../../profile/AddDevice";
import { sound, titleAlert, vibration } from "../../../settings";
import { Button } from "../../../ui/Button";
import { Careful } from "../../../ui/Careful";
import { Switch } from "../../../ui/Field";
import type { SeatedView } from "../../../wire.gen";
import { closePanel } from "../../shared/panel";
import { isFixed, isOver, ownSeat, stillIn, type TableProps } from "../../shared/props";

// An iPhone lets no page vibrate.
const ALERTS = { sound, ...("vibrate" in navigator && { vibration }), title: titleAlert };

export function OwnSeat(props: TableProps) {
  const seat = ownSeat(props);
  const playing = seat && !seat.leaving && !isOver(props.table);
  return (
    <>
      {playing && <SeatTools seat={seat} {...props} />}
      {playing && <OtherDevice {...props} />}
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
  const allIn = stillIn({ table, own })?.all_in;
  const stake = allIn ? "all-in" : isFixed(table) ? "tournament" : "cash";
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
          label={t("rail-leave")}
          title={t("rail-leave-title")}
          warning={t(`rail-leave-warning-${stake}`)}
          onConfirm={leave}
        />
      </div>
    </>
  );
}

function OtherDevice({ table }: TableProps) {
  const [adding, setAdding] = useState(false);
  return adding ? (
    <AddDevice table={table.id} onDone={closePanel} />
  ) : (
    <Button data-testid="add-device" onClick={() => setAdding(true)}>
      {t("pairing-add")}
    </Button>
  );
}
