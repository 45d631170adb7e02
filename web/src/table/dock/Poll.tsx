import { playerName } from "../../felt/story";
import { formatList, t } from "../../i18n";
import { Button, classes } from "../../ui/Button";
import { useSecondsLeft } from "../../ui/useSecondsLeft";
import { useSettling } from "../../ui/useSettling";
import type { HandView, PollView } from "../../wire.gen";
import type { LiveTable } from "../shared/liveTable";

interface PollProps {
  table: LiveTable;
  hand: HandView;
  poll: PollView;
}

/** Whether to run it twice, or to show a hand that won unopposed. Silence is no. */
export function Poll({ table: { own, send, now }, hand, poll }: PollProps) {
  const seconds = useSecondsLeft(poll.ends, now);
  const settling = useSettling();
  const id = poll.poll === "show" ? "show" : "run-twice";
  if (own.player === null || !poll.awaited.includes(own.player)) {
    const names = formatList(poll.awaited.map((player) => playerName(hand, player, null)));
    return (
      <p class="dock-sentence" role="status" data-testid="waiting">
        {t(`poll-${id}-waiting`, { names })}
      </p>
    );
  }
  const vote = (yes: boolean) => () => send({ type: "vote", hand: hand.number, yes });
  return (
    <div class="dock-poll" data-testid="poll">
      <p role="alert">{t(`poll-${id}-question`)}</p>
      <div class={classes("friends-ways", settling)}>
        <Button data-testid="vote-no" onClick={vote(false)}>
          {t(`poll-${id}-no`)}
        </Button>
        <Button kind="primary" data-testid="vote-yes" onClick={vote(true)}>
          {t(`poll-${id}-yes`)}
        </Button>
      </div>
      <small class="muted">{t("poll-seconds", { seconds })}</small>
    </div>
  );
}
