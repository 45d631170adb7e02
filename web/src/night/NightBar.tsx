import "./night.css";
import { useEffect } from "preact/hooks";
import { language } from "../settings";
import { roomy } from "../table/roomy";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/toast";
import { useAnswer } from "../useAnswer";
import { formatNumber, t } from "../words";
import { loadWords } from "../words/translate";
import { useTurnAlerts } from "./alerts";
import { useUnread } from "./chat";
import { Badge } from "./fair/Badge";
import type { DealWatch } from "./fair/watch";
import { useNews } from "./news";
import { closePanel, panel } from "./panel";
import { hasFreeSeat, isHost, type NightProps } from "./props";
import { useSeatLink } from "./seatLink";

export type BarProps = NightProps & { deals: DealWatch };

/** The buttons in the table's top bar, and all that opens from them. */
export function NightBar(props: BarProps) {
  const { table } = props;
  useTurnAlerts(props);
  useSeatLink(props);
  useNews(props);
  useEffect(() => {
    const alone = table.seats.filter(({ face }) => !face.bot).length === 1;
    if (table.status === "lobby" && isHost(props) && alone) panel.value = "invite";
    return closePanel;
  }, [table.id]);
  const inviting = table.settings.friends && table.status === "lobby" && hasFreeSeat(table);
  return (
    <div class="night-bar">
      <Badge deals={props.deals} />
      {table.settings.friends && <ChatButton {...props} />}
      <IconButton
        icon="people"
        label={t("night-table")}
        data-testid="table-menu"
        onClick={() => (panel.value = inviting ? "invite" : "players")}
      />
      {!roomy.value && <Level {...props} />}
      {panel.value && <LatePanels {...props} />}
    </div>
  );
}

/** On a desk this stands in the hand's log, which a phone keeps out of sight. */
function Level({ table: { blinds_rise_in: hands, hand } }: NightProps) {
  // Cards that are turned up at the top seats reach this far.
  const faceUp = hand?.players.some(({ cards }) => cards.length);
  if (hands === null || !hand || hand.over || faceUp) return null;
  return (
    <p class="night-level" data-testid="level">
      {t("table-blinds-rise", { hands })}
    </p>
  );
}

function ChatButton(props: NightProps) {
  const { count, peek } = useUnread(props);
  const label = count ? t("night-chat-unread", { count }) : t("night-chat");
  return (
    <>
      <button
        type="button"
        class="button quiet icon-only"
        data-testid="chat"
        aria-label={label}
        title={label}
        onClick={() => (panel.value = panel.value === "chat" ? null : "chat")}
      >
        <Icon name="chat" />
        {count > 0 && <span class="night-unread">{formatNumber(count)}</span>}
      </button>
      {peek && (
        <p key={peek.number} class="night-peek" data-testid="chat-peek" aria-hidden="true">
          <bdi>{peek.name}</bdi>
          <bdi>{peek.text}</bdi>
        </p>
      )}
    </>
  );
}

/** The panels and their words are fetched when one is first opened, not with the table. */
function LatePanels(props: BarProps) {
  const { value, error } = useAnswer(async () => {
    const lang = language.peek();
    const [module] = await Promise.all([
      import("./panels/Panels"),
      loadWords(lang, ["room", "fair", "link"]),
    ]);
    return { lang, Panels: module.Panels };
  }, []);
  useEffect(() => {
    if (!error) return;
    toast(t("trouble-offline"), "error");
    closePanel();
  }, [error]);
  return value?.lang === language.value ? <value.Panels {...props} /> : null;
}
