import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Careful } from "../../../ui/Careful";
import { AmountField, Switch } from "../../../ui/Field";
import { Segmented } from "../../../ui/Segmented";
import { botLevelName, botLevelsFor, COACHINGS, coachingName } from "../../shared/choices";
import { closePanel } from "../../shared/panel";
import { hasFreeSeat, isFixed, isOver, type TableProps } from "../../shared/props";
import { useServer } from "../../shared/useServer";
import { BombPotButton, GameForm } from "./GameForm";

export function HostTools(props: TableProps) {
  const { table, send } = props;
  const paused = table.status === "paused";
  const closer = table.closing ? "close-now" : "close-table";
  const close = () => {
    send({ type: "close", wait: !table.closing });
    closePanel();
  };
  return (
    <>
      <h3>{t("rail-host-tools")}</h3>
      <div class="friends-ways">
        {table.status !== "lobby" && !isOver(table) && (
          <Button data-testid="pause" onClick={() => send({ type: "pause", paused: !paused })}>
            {t(paused ? "friends-resume" : "rail-pause")}
          </Button>
        )}
        {!isOver(table) && <BombPotButton {...props} />}
        <Careful
          id={closer}
          label={t(`rail-${closer}`)}
          title={t(`rail-${closer}-title`)}
          warning={t(`rail-${closer}-warning`)}
          onConfirm={close}
        />
      </div>
      {hasFreeSeat(table) && !isFixed(table) && <Bots {...props} />}
      {!isFixed(table) && <BlindsForm {...props} />}
      {!isFixed(table) && <GameForm {...props} />}
      {table.settings.friends && (
        <Switch
          label={t("rail-watcher-chat")}
          data-testid="watcher-chat"
          checked={table.settings.watcher_chat}
          onChange={(on) => send({ type: "set_watcher_chat", on })}
        />
      )}
      {!isOver(table) && (
        <Segmented
          label={t("rail-coach")}
          data-testid="set-coach"
          value={table.settings.coach}
          options={COACHINGS.map((value) => ({ value, label: coachingName(value) }))}
          onChange={(coach) => send({ type: "set_coach", coach })}
        />
      )}
    </>
  );
}

function Bots({ table, send }: TableProps) {
  const own = Boolean(useServer()?.own_bot);
  return (
    <fieldset class="rail-group">
      <legend>{t("friends-add-bot")}</legend>
      <div class="friends-ways">
        {botLevelsFor(table.settings.game, own).map((botLevel) => (
          <Button
            key={botLevel}
            data-testid={`add-${botLevel}`}
            onClick={() => send({ type: "add_bot", bot_level: botLevel })}
          >
            {botLevelName(botLevel)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

const PARTS = ["small", "big", "ante"] as const;

function BlindsForm({ table, send }: TableProps) {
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
    <form class="rail-blinds" onSubmit={submit}>
      {PARTS.map((part) => (
        <AmountField
          key={part}
          label={t(`rail-blind-${part}`)}
          data-testid={`blind-${part}`}
          value={typed[part]}
          onChange={(amount) => setTyped({ ...typed, [part]: amount })}
        />
      ))}
      <Button type="submit" data-testid="set-blinds" disabled={!changed}>
        {t("rail-set-blinds")}
      </Button>
    </form>
  );
}
