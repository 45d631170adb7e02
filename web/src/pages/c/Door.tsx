/** The two ways into a club: founding one, and asking to join. */
import { useState } from "preact/hooks";
import { api } from "../../api";
import { navigate } from "../../app/router";
import { useTitle } from "../../app/useTitle";
import { t } from "../../i18n";
import { MAX_NAME, ownName } from "../../settings";
import { useServer } from "../../table/shared/useServer";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { useAction } from "../../ui/useAction";
import type { ClubLink, ClubPage } from "../../wire.gen";

export const LONGEST_CLUB_NAME = 40;

export function Founding() {
  useTitle(t("club-found"));
  const [name, setName] = useState("");
  const [own, setOwn] = useState(ownName.peek());
  const [password, setPassword] = useState("");
  const locked = useServer()?.password_needed;
  const { busy, error, run } = useAction();
  const found = run(async () => {
    const { link } = await api.post<ClubLink>("/api/clubs", { name, own_name: own, password });
    ownName.value = own.trim();
    navigate(`/c/${link}`, { replace: true });
  });
  return (
    <form class="page club-door" onSubmit={found}>
      <h1>{t("club-found")}</h1>
      <p class="muted">{t("club-about")}</p>
      <TextField
        label={t("club-name")}
        maxLength={LONGEST_CLUB_NAME}
        value={name}
        onChange={setName}
        data-testid="club-name"
      />
      <OwnName value={own} onChange={setOwn} />
      {locked && (
        <TextField secret label={t("club-password")} value={password} onChange={setPassword} />
      )}
      <Go busy={busy} error={error} label={t("club-found")} />
    </form>
  );
}

export function Door({
  link,
  club,
  onAsked,
}: {
  link: string;
  club: ClubPage;
  onAsked: () => void;
}) {
  const [name, setName] = useState(ownName.peek());
  const { busy, error, run } = useAction();
  const ask = run(async () => {
    await api.post(`/api/clubs/${link}/membership`, { name });
    ownName.value = name.trim();
    onAsked();
  });
  const told = club.role === "waiting" || club.role === "removed";
  return (
    <form class="page club-door" onSubmit={ask}>
      <h1>
        <bdi>{club.name}</bdi>
      </h1>
      <p class="muted" role="status" data-testid="door">
        {t("club-door", { role: club.role ?? "" })}
      </p>
      {!told && <OwnName value={name} onChange={setName} />}
      {!told && <Go busy={busy} error={error} label={t("club-join")} />}
      <a href="/me">{t("club-restore")}</a>
    </form>
  );
}

function OwnName(field: { value: string; onChange: (name: string) => void }) {
  return (
    <TextField
      label={t("club-own-name")}
      autocomplete="nickname"
      maxLength={MAX_NAME}
      data-testid="name"
      {...field}
    />
  );
}

function Go({ busy, error, label }: { busy: boolean; error?: string; label: string }) {
  return (
    <>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <Button kind="primary" size="large" type="submit" disabled={busy} data-testid="go">
        {label}
      </Button>
    </>
  );
}
