import "./import.css";
import { useRef } from "preact/hooks";
import { navigate } from "../../../app/router";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/toast";
import type { ImportReport } from "../../../wire.gen";
import { choosePlayer, importAgain, jobOf } from "./imports";

interface WhoseHandsProps {
  players: Record<string, number>;
  chosen?: string;
  note?: string;
  onChoose: (name: string) => void;
}

/** The question for a file that does not say whose hands it holds. */
export function WhoseHands({ players, chosen, note, onChoose }: WhoseHandsProps) {
  const named = Object.entries(players).sort(([, a], [, b]) => b - a);
  if (!named.length) return null;
  return (
    <fieldset class="import-players" data-testid="players">
      <legend>{t("library-who")}</legend>
      <p class="muted import-small">
        {t("library-who-why")} {note}
      </p>
      <div class="row">
        {named.map(([name, hands]) => (
          <Button
            key={name}
            size="small"
            aria-pressed={name === chosen}
            onClick={() => name === chosen || onChoose(name)}
          >
            <bdi class="hands-clip">{name}</bdi>
            <small class="muted">{formatNumber(hands)}</small>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** The same question after the import. Once the browser has let go of the file, it asks for it. */
export function PlayersLater({ report }: { report: ImportReport }) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = useRef("");
  const job = jobOf(report);
  const { name } = report.collection;
  if (!job && !name) return <p class="panel">{t("figures-paste-again")}</p>;
  const choose = (player: string) => {
    chosen.current = player;
    if (!job) return input.current?.click();
    choosePlayer(job, player);
    navigate("/hands/import", { replace: true });
  };
  const take = (file?: File) => {
    if (!file) return;
    // Another file would only be imported beside this one, and leave the question open.
    if (file.name !== name) return toast(t("library-other-file", { name }), "error");
    importAgain(file, chosen.current, report);
    navigate("/hands/import", { replace: true });
  };
  const note = job ? undefined : t("library-file-again");
  return (
    <>
      <WhoseHands players={report.players} note={note} onChoose={choose} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget: field }) => {
          take(field.files?.[0]);
          field.value = "";
        }}
      />
    </>
  );
}
