import "./friends.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../felt/names";
import { t } from "../../i18n";
import { MAX_NAME, ownName } from "../../settings";
import { Button, classes } from "../../ui/Button";
import { useSettling } from "../../ui/useSettling";
import type { ClientCommand, OwnView, TableView } from "../../wire.gen";
import { type PanelName, panel } from "../shared/panel";
import { hasFreeSeat, isHost, type TableProps } from "../shared/props";
import { gameInWords } from "./gameInWords";
import { type Situation, situationOf } from "./seat/situation";
import { useSingleTaps } from "./seat/taps";

const ARRIVING: Situation[] = ["join", "full", "lobby"];

export function hasFriendsDock(table: TableView, own: OwnView): boolean {
  return situationOf({ table, own }) !== null;
}

/** In place of the moves: one sentence on why the viewer has none, and the way forward. */
export function FriendsDock(props: TableProps) {
  const send = useSingleTaps(props.send);
  const situation = situationOf(props);
  if (!situation) return null;
  return (
    <div class="friends-dock" data-testid="friends-dock" data-situation={situation}>
      {ARRIVING.includes(situation) && <Invitation {...props} />}
      <p role="status">{sentence(situation, props)}</p>
      <Ways key={situation}>{ways(situation, { ...props, send })}</Ways>
    </div>
  );
}

/** Whose table a link has led to, and what is played there. */
function Invitation({ table }: TableProps) {
  const { tournament, stack, friends } = table.settings;
  const host = table.seats.find(({ identity }) => identity.member === table.host);
  if (!host || !friends) return null;
  return (
    <div class="friends-invitation" data-testid="invitation">
      <strong>{t("friends-hosted-by", { name: nameOf(host.identity) })}</strong>
      <small class="muted">
        {t(tournament ? "friends-tournament" : "friends-cash", { stack })}
      </small>
      <small class="muted">{gameInWords(table.settings)}</small>
    </div>
  );
}

function Ways({ children }: { children: ComponentChildren }) {
  return <div class={classes("friends-ways", useSettling())}>{children}</div>;
}

function placeOf({ own, rail }: TableProps): number | null | undefined {
  return rail?.ledger.find((row) => row.member === own.member)?.place;
}

function sentence(situation: Situation, props: TableProps): string {
  const { table, own, rail } = props;
  const place = placeOf(props);
  const winner = rail?.ledger.find((row) => row.place === 1);
  if (situation === "won" && winner) {
    return place === 1 ? t("friends-you-won") : t("friends-winner", { name: nameOf(winner) });
  }
  if (situation === "watching" && place) return t("friends-placed", { place });
  if (situation === "blind" && own.posting) return t("friends-posting");
  if (situation === "join" && own.member != null) return t("friends-rejoin");
  if (situation === "lobby" && isHost(props)) {
    return t("friends-lobby-host", { count: table.seats.length });
  }
  if (situation === "sitting-out" && table.settings.tournament) return t("friends-blinded-off");
  return t(`friends-is-${situation}`);
}

function ways(situation: Situation, props: TableProps): ComponentChildren {
  const { table, own, send } = props;
  const order = (id: string, command: ClientCommand, values = {}) => (
    <Button kind="primary" data-testid={id} onClick={() => send(command)}>
      {t(`friends-${id}`, values)}
    </Button>
  );
  const open = (name: PanelName) => (
    <Button data-testid={`open-${name}`} onClick={() => (panel.value = name)}>
      {t(`friends-${name}`)}
    </Button>
  );
  const anew = (
    <a class="button primary" href={table.settings.friends ? "/new?friends=1" : "/new"}>
      {t("friends-new-table")}
    </a>
  );
  const hands = own.member != null && (
    <a class="button" href={`/hands/table/${table.id}`} data-testid="my-hands">
      {t("friends-my-hands")}
    </a>
  );
  const host = isHost(props);
  switch (situation) {
    case "closed":
      return [open("ledger"), hands, anew];
    case "won":
      return [open("places"), hands, anew];
    case "watching":
      return placeOf(props) ? anew : null;
    case "join":
      return own.member == null ? <Join {...props} /> : order("sit", { type: "sit" });
    case "lobby":
    case "waiting":
      return [
        table.settings.friends && open("invite"),
        host && <AddBotButton {...props} />,
        host && situation === "lobby" && <StartButton {...props} />,
      ];
    case "paused":
      return host && order("resume", { type: "pause", paused: false });
    case "leaving":
      return order("stay", { type: "sit" });
    case "broke":
      return (
        <Button kind="primary" data-testid="rebuy" onClick={() => send({ type: "take_chips" })}>
          {t("table-rebuy", { amount: table.settings.stack })}
        </Button>
      );
    case "sitting-out":
      return order("come-back", { type: "come_back" });
    case "blind":
      return own.posting
        ? order("wait-for-blind", { type: "post_blind", post: false })
        : order("post-blind", { type: "post_blind" }, { amount: table.blinds.big });
    default:
      return null;
  }
}

function AddBotButton({ table, send }: TableProps) {
  const add = () => send({ type: "add_bot" });
  return (
    <Button data-testid="add-bot" disabled={!hasFreeSeat(table)} onClick={add}>
      {t("friends-add-bot")}
    </Button>
  );
}

function StartButton({ table, send }: TableProps) {
  const start = () => send({ type: "start" });
  return (
    <Button kind="primary" data-testid="start" disabled={table.seats.length < 2} onClick={start}>
      {t("friends-start")}
    </Button>
  );
}

function Join({ send }: TableProps) {
  const [name, setName] = useState(ownName.peek());
  const sit = (event: Event) => {
    event.preventDefault();
    ownName.value = name.trim();
    send({ type: "sit", name });
  };
  return (
    <form class="friends-line" onSubmit={sit}>
      <input
        type="text"
        data-testid="name"
        aria-label={t("friends-your-name")}
        placeholder={t("friends-your-name")}
        autocomplete="nickname"
        enterkeyhint="go"
        maxLength={MAX_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit" data-testid="sit">
        {t("friends-sit")}
      </Button>
    </form>
  );
}
