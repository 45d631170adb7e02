import { useId, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Careful } from "../../ui/Careful";
import { Switch, TextField } from "../../ui/Field";
import { toast } from "../../ui/toast";
import type { ClubInside, ClubOrder } from "../../wire.gen";
import { LONGEST_CLUB_NAME } from "./Door";

export type Order = (change: ClubOrder["change"]) => Promise<void>;

export function HostTools({ club, order }: { club: ClubInside; order: Order }) {
  const [name, setName] = useState(club.open.name);
  const [next, setNext] = useState(club.next_game ? onOwnClock(club.next_game) : "");
  const id = useId();
  const save = async (event: Event) => {
    event.preventDefault();
    await order({ type: "next_game", at: next ? new Date(next).getTime() / 1000 : null });
    toast(t("club-saved"));
    if (name !== club.open.name) await order({ type: "rename", name });
  };
  return (
    <div class="stack">
      <form class="stack" onSubmit={save}>
        <div class="field">
          <label for={id}>{t("club-next-game")}</label>
          <input
            id={id}
            type="datetime-local"
            min="2000-01-01T00:00"
            max="2200-01-01T00:00"
            value={next}
            data-testid="set-next-game"
            onInput={(event) => setNext(event.currentTarget.value)}
          />
        </div>
        <TextField
          label={t("club-name")}
          maxLength={LONGEST_CLUB_NAME}
          value={name}
          onChange={setName}
        />
        <Button kind="primary" type="submit" data-testid="save">
          {t("club-save")}
        </Button>
      </form>
      <Switch
        label={t("club-approval")}
        checked={club.approval}
        onChange={(on) => order({ type: "approval", on })}
        data-testid="approval"
      />
      <div class="row">
        <Careful
          id="renew-link"
          kind="plain"
          label={t("club-renew")}
          warning={t("club-renew-warning")}
          onConfirm={() => order({ type: "renew_link" })}
        />
        <Careful
          id="new-season"
          kind="plain"
          label={t("club-new-season")}
          warning={t("club-new-season-warning")}
          onConfirm={() => order({ type: "new_season", after: club.seasons })}
        />
      </div>
    </div>
  );
}

function onOwnClock(seconds: number): string {
  const offset = 60 * new Date(1000 * seconds).getTimezoneOffset();
  return new Date(1000 * (seconds - offset)).toISOString().slice(0, 16);
}
