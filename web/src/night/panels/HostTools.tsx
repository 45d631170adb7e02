import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { AmountField } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { t } from "../../words";
import { COACHINGS, coachingName, LEVELS, levelName } from "../choices";
import { closePanel } from "../panel";
import { hasFreeSeat, isFixed, isOver, type NightProps } from "../props";
import { Careful } from "./Careful";

export function HostTools(props: NightProps) {
  const { table, send } = props;
  const paused = table.status === "paused";
  const closer = table.closing ? "close-now" : "close-table";
  const close = () => {
    send({ type: "close", wait: !table.closing });
    closePanel();
  };
  return (
    <>
      <h3>{t("room-host-tools")}</h3>
      <div class="night-ways">
        {table.status !== "lobby" && !isOver(table) && (
          <Button data-testid="pause" onClick={() => send({ type: "pause", paused: !paused })}>
            {t(paused ? "night-resume" : "room-pause")}
          </Button>
        )}
        <Careful id={closer} warning={t(`room-${closer}-warning`)} onConfirm={close} />
      </div>
      {hasFreeSeat(table) && <Bots {...props} />}
      {!isFixed(table) && <BlindsForm {...props} />}
      {!isOver(table) && (
        <Segmented
          label={t("room-coach")}
          data-testid="set-coach"
          value={table.coach}
          options={COACHINGS.map((value) => ({ value, label: coachingName(value) }))}
          onChange={(coach) => send({ type: "set_coach", coach })}
        />
      )}
    </>
  );
}

function Bots({ send }: NightProps) {
  return (
    <fieldset class="room-group">
      <legend>{t("night-add-bot")}</legend>
      <div class="night-ways">
        {LEVELS.map((level) => (
          <Button
            key={level}
            data-testid={`add-${level}`}
            onClick={() => send({ type: "add_bot", level })}
          >
            {levelName(level)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

const PARTS = ["small", "big", "ante"] as const;

function BlindsForm({ table, send }: NightProps) {
  const { blinds } = table.settings;
  const [typed, setTyped] = useState<Record<(typeof PARTS)[number], number | null>>(blinds);
  const { small, big, ante } = typed;
  const changed = PARTS.some((part) => typed[part] !== blinds[part]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (small == null || big == null || ante == null) return;
    send({ type: "set_blinds", blinds: { small, big, ante } });
  };
  return (
    <form class="room-blinds" onSubmit={submit}>
      {PARTS.map((part) => (
        <AmountField
          key={part}
          label={t(`room-blind-${part}`)}
          data-testid={`blind-${part}`}
          value={typed[part]}
          onChange={(amount) => setTyped({ ...typed, [part]: amount })}
        />
      ))}
      <Button type="submit" data-testid="set-blinds" disabled={!changed}>
        {t("room-set-blinds")}
      </Button>
    </form>
  );
}
