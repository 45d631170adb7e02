import "./import.css";
import { useState } from "preact/hooks";
import { api, reasonOf } from "../../../api";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/toast";
import type { ImportReport } from "../../../wire.gen";

interface WhoseHandsProps {
  report: ImportReport;
  onChosen: (report: ImportReport) => void;
}

/** Names the player whose hands a file holds, or asks; either way another can be chosen. */
export function WhoseHands({ report: { collection, players, player }, onChosen }: WhoseHandsProps) {
  const [changing, setChanging] = useState(false);
  const [busy, setBusy] = useState(false);
  const named = Object.entries(players).sort(([, a], [, b]) => b - a);
  if (!named.length || !collection.hands || collection.state !== "ready") return null;
  const choose = async (name: string) => {
    setBusy(true);
    try {
      onChosen(await api.post<ImportReport>(`/api/collections/${collection.id}/player`, { name }));
      setChanging(false);
    } catch (error) {
      toast(reasonOf(error), "error");
    }
    setBusy(false);
  };
  if (player && !changing) {
    return (
      <div class="hands-note" data-testid="owner">
        <p>{t("library-who-is", { name: player })}</p>
        <Button size="small" data-testid="change-player" onClick={() => setChanging(true)}>
          {t("library-who-change")}
        </Button>
      </div>
    );
  }
  return (
    <fieldset class="import-players" data-testid="players" disabled={busy} aria-busy={busy}>
      <legend>{t("library-who")}</legend>
      <p class="muted import-small">{t("library-who-why")}</p>
      <div class="row">
        {named.map(([name, hands]) => (
          <Button
            key={name}
            size="small"
            aria-pressed={name === player}
            onClick={() => (name === player ? setChanging(false) : choose(name))}
          >
            <bdi class="hands-clip">{name}</bdi>
            <small class="muted">{formatNumber(hands)}</small>
          </Button>
        ))}
        {player && (
          <Button kind="quiet" size="small" onClick={() => choose("")}>
            {t("library-who-file")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
