import { useState } from "preact/hooks";
import { ApiError, api } from "../../api";
import { formatWhen, t } from "../../i18n";
import { syncProfile } from "../../profile/sync";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { useAction } from "../../ui/useAction";
import type { GivenCode } from "../../wire.gen";

export function RecoveryCode({ madeAt, onMade }: { madeAt?: number | null; onMade: () => void }) {
  const [code, setCode] = useState<string>();
  const { busy, error, run } = useAction();
  const make = run(async () => {
    await syncProfile();
    setCode((await api.post<GivenCode>("/api/me/code")).code);
    onMade();
  });
  const about = madeAt
    ? t("me-code-made", { when: formatWhen(1000 * madeAt) })
    : t("me-code-about");
  return (
    <section class="panel stack">
      <h2>{t("me-code")}</h2>
      {code && (
        <code class="me-code" dir="ltr" translate={false} data-testid="recovery-code">
          {code}
        </code>
      )}
      <p class="muted">{code ? t("me-code-keep") : about}</p>
      <Button
        kind={madeAt || code ? "plain" : "primary"}
        disabled={busy}
        data-testid="show-code"
        onClick={make}
      >
        {t(madeAt || code ? "me-code-renew" : "me-code-show")}
      </Button>
      {error && <p class="error">{error}</p>}
    </section>
  );
}

export function Restore({ onRestored }: { onRestored: () => void }) {
  const [code, setCode] = useState("");
  const [asking, setAsking] = useState(false);
  const { busy, error, run } = useAction();
  const restore = (asked: boolean) =>
    run(async () => {
      setAsking(false);
      try {
        await api.post("/api/me/restore", { code, asked });
      } catch (refusal) {
        if (refusal instanceof ApiError && refusal.code === "join_must_ask") return setAsking(true);
        throw refusal;
      }
      await syncProfile();
      setCode("");
      toast(t("me-joined"));
      onRestored();
    });
  return (
    <form class="panel stack" onSubmit={restore(false)}>
      <h2>{t("me-restore-title")}</h2>
      <div class="me-restore">
        <TextField
          label={t("me-restore-label")}
          hint={t("me-restore-hint")}
          error={error}
          maxLength={200}
          value={code}
          onChange={setCode}
          data-testid="restore-code"
        />
      </div>
      <Button type="submit" disabled={busy} data-testid="restore">
        {t("me-restore")}
      </Button>
      <Confirm
        open={asking}
        title={t("me-join-title")}
        action={t("me-join")}
        onClose={() => setAsking(false)}
        onConfirm={restore(true)}
      >
        {t("me-join-belongings")} {t("me-restore-hint")}
      </Confirm>
    </form>
  );
}
