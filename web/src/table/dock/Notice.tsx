import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import type { LiveTable } from "../shared/liveTable";

/** What has happened to the player without their doing. It stays until they act. */
export function noticeFor({ own, lost }: LiveTable): string | null {
  const missed = own.missed.at(-1);
  if (!missed) return own.lapsed && t("notice-lapsed", { kind: own.lapsed });
  const unsent = lost && own.missed.some(({ turn }) => turn === lost.turn);
  return [
    unsent && t("notice-lost", { kind: lost.move.kind, amount: lost.move.to ?? 0 }),
    t("notice-timed-out", { kind: missed.move.kind }),
    own.absent && t("notice-absent"),
  ]
    .filter(Boolean)
    .join(" ");
}

export function Notice({ table: { own, send }, text }: { table: LiveTable; text: string }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="dock-notice" data-testid="notice">
      <p>{text}</p>
      {own.missed.length > 0 && !own.turn && (
        <Button
          kind="primary"
          size="small"
          data-testid="come-back"
          onClick={() => send({ type: "come_back" })}
        >
          {t("friends-come-back")}
        </Button>
      )}
    </div>
  );
}
