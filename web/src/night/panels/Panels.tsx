import "./panels.css";
import { roomy } from "../../table/roomy";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { t } from "../../words";
import type { BarProps } from "../NightBar";
import { closePanel, panel } from "../panel";
import { isOver } from "../props";
import { useSingleTaps } from "../taps";
import { Chat, ChatDrawer } from "./Chat";
import { Fair } from "./Fair";
import { Invite } from "./Invite";
import { Ledger, Places } from "./Ledger";
import { OwnSeat } from "./OwnSeat";
import { Players } from "./Players";

const BODIES = {
  invite: Invite,
  players: Players,
  ledger: Ledger,
  seat: OwnSeat,
  chat: Chat,
  fair: Fair,
  places: Places,
};

export function Panels(given: BarProps) {
  const props = { ...given, send: useSingleTaps(given.send) };
  const { table, own } = props;
  const name = panel.value;
  if (!name) return null;
  if (name === "chat" && roomy.value) return <ChatDrawer {...props} />;
  const inviting = table.settings.friends && !isOver(table);
  const tabs = (["players", "seat", "ledger", "invite"] as const).filter(
    (tab) => tab !== "invite" || inviting,
  );
  const tab = tabs.find((one) => one === name);
  const Body = BODIES[name];
  return (
    <Dialog open title={t(tab ? "night-table" : `room-title-${name}`)} onClose={closePanel}>
      <div class="stack room" data-testid={`panel-${name}`} data-tabs={Boolean(tab)}>
        {tab && (
          <Segmented
            label={t("room-tabs")}
            hideLabel
            data-testid="tabs"
            value={tab}
            options={tabs.map((value) => ({ value, label: t(`room-tab-${value}`) }))}
            onChange={(value) => (panel.value = value)}
          />
        )}
        <Body {...props} />
        {own.turn && table.clock && (
          <Button kind="primary" class="room-turn" data-testid="to-turn" onClick={closePanel}>
            {t("table-back-to-turn")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
