import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes, IconButton } from "../../ui/Button";
import { Switch } from "../../ui/Field";
import { t } from "../../words";
import { chatMuted, heardLines } from "../chat";
import { closePanel } from "../panel";
import type { NightProps } from "../props";

const MAX_CHAT = 200;

/** Where there is room, the chat stays open beside the table, and play goes on. */
export function ChatDrawer(props: NightProps) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    box.current?.querySelector<HTMLElement>("[type=text]")?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <section
      ref={box}
      class="panel stack room room-drawer"
      role="dialog"
      // A click anywhere in it keeps the focus here, and so the keys off the moves.
      tabIndex={-1}
      aria-label={t("night-chat")}
      onKeyDown={(event) => event.key === "Escape" && closePanel()}
    >
      <div class="dialog-head">
        <h2>{t("night-chat")}</h2>
        <IconButton icon="close" label={t("dialog-close")} onClick={closePanel} />
      </div>
      <Chat {...props} />
    </section>
  );
}

export function Chat(props: NightProps) {
  const { table, own } = props;
  const lines = heardLines(props);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines.at(-1)?.number]);
  const mayWrite = own.member != null && !own.removed;
  return (
    <>
      <Switch
        label={t("room-mute-chat")}
        data-testid="mute-chat"
        checked={chatMuted.value}
        onChange={(muted) => (chatMuted.value = muted)}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={box} class="room-chat" role="log" aria-label={t("night-chat")} tabIndex={0}>
        {lines.map(({ number, member, name, text }) => (
          <p key={number} class={classes(member === own.member && "own")} data-testid="chat-line">
            <bdi>{name}</bdi>
            <span dir="auto">{text}</span>
          </p>
        ))}
        {!lines.length && (
          <span class="muted">{t(chatMuted.value ? "room-chat-muted" : "room-chat-empty")}</span>
        )}
      </div>
      {!mayWrite && <p class="muted room-small">{t("room-chat-watching")}</p>}
      {mayWrite && table.status !== "closed" && !chatMuted.value && <Composer {...props} />}
    </>
  );
}

/** A line leaves the field once the table has it, so one that is lost or refused can go again. */
function Composer({ own, room, send }: NightProps) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const sent = useRef("");
  const latest = room?.chat.findLast((line) => line.member === own.member)?.number ?? 0;
  const heard = useRef(latest);
  useLayoutEffect(() => {
    if (latest <= heard.current) return;
    heard.current = latest;
    if (text.startsWith(sent.current)) setText(text.slice(sent.current.length));
    sent.current = "";
  }, [latest]);
  const submit = (event: Event) => {
    event.preventDefault();
    field.current?.focus();
    if (!text.trim()) return;
    sent.current = text;
    send({ type: "chat", text });
  };
  return (
    <form class="night-line" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        dir={text ? "auto" : undefined}
        data-testid="chat-text"
        aria-label={t("room-chat-message")}
        placeholder={t("room-chat-message")}
        autocomplete="off"
        enterkeyhint="send"
        autofocus
        maxLength={MAX_CHAT}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit">
        {t("room-chat-send")}
      </Button>
    </form>
  );
}
