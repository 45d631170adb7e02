import "./import.css";
import { useState } from "preact/hooks";
import { api, reasonOf } from "../../../api";
import { formatList, formatNumber, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/toast";
import type { Dispute, ImportReport } from "../../../wire.gen";
import { changed, whenSettled } from "./imports";

/** Say that a name is one's own, or that it is not. */
export async function claim(name: string, own: boolean): Promise<void> {
  await attempt(() => api.post("/api/hands/names", { name, own }));
}

async function attempt(change: () => Promise<unknown>): Promise<void> {
  try {
    await change();
    await changed();
  } catch (error) {
    toast(reasonOf(error), "error");
  }
}

/** Names those whose hands a file holds, or asks; either way another player can be chosen. */
export function WhoseHands({ report }: { report: ImportReport }) {
  const { collection, players, owners, player, must_claim, must_choose, dispute } = report;
  const [changing, setChanging] = useState(false);
  const [busy, setBusy] = useState(false);
  const named = Object.entries(players).sort(([, a], [, b]) => b - a);
  if (!named.length || !collection.hands || collection.state !== "ready") return null;
  const choose = async (name: string) => {
    setBusy(true);
    const path = `/api/collections/${collection.id}/player` as const;
    await attempt(async () => whenSettled(await api.post(path, { name })));
    setChanging(false);
    setBusy(false);
  };
  if (owners.length && !must_choose && !changing) {
    const names = owners.map(({ name, hands }) =>
      name ? (player ? name : `${name}\u00a0(${formatNumber(hands)})`) : t("stats-you-here"),
    );
    const unclaimed = owners.flatMap(({ name, own }) => (own ? [] : [name]));
    return (
      <>
        <div class="hands-note" data-testid="owner">
          <p>{t("library-who-is", { name: formatList(names) })}</p>
          <Button size="small" data-testid="change-player" onClick={() => setChanging(true)}>
            {t("library-who-change")}
          </Button>
        </div>
        {must_claim && player && (
          <div class="hands-note hands-live">
            <p class="import-small">{t("library-who-claim")}</p>
            <Button size="small" data-testid="claim" onClick={() => claim(player, true)}>
              {t("library-who-me")}
            </Button>
          </div>
        )}
        {must_claim && !player && (
          <NamesToClaim names={unclaimed} why={t("library-who-claim-any")} id="claims" />
        )}
        {dispute && <WhichOfThem dispute={dispute} />}
      </>
    );
  }
  return (
    <fieldset class="import-players" data-testid="players" disabled={busy} aria-busy={busy}>
      <legend>{t("library-who")}</legend>
      <p class="muted import-small">{t(must_choose ? "library-who-cards" : "library-who-why")}</p>
      <div class="row">
        {named.map(([name, hands]) => (
          <Button
            key={name}
            size="small"
            aria-pressed={name === player}
            onClick={() => choose(name)}
          >
            <bdi class="hands-clip">{name}</bdi>
            <small class="muted">{formatNumber(hands)}</small>
          </Button>
        ))}
        {owners.length > 0 && (
          <Button kind="quiet" size="small" onClick={() => choose("")}>
            {t("library-who-file")}
          </Button>
        )}
      </div>
      {busy && <progress class="hands-progress" aria-label={t("loading")} />}
    </fieldset>
  );
}

/** Asks, where two files give different owners for the same hands. */
export function WhichOfThem({ dispute: { hands, names } }: { dispute: Dispute }) {
  return <NamesToClaim names={names} why={t("library-disputed", { count: hands })} id="dispute" />;
}

function NamesToClaim({ names, why, id }: { names: string[]; why: string; id: string }) {
  return (
    <fieldset class="import-players" data-testid={id}>
      <legend>{t("library-who")}</legend>
      <p class="muted import-small">{why}</p>
      <div class="row">
        {names.map((name) => (
          <Button key={name} size="small" onClick={() => claim(name, true)}>
            <bdi class="hands-clip">{name}</bdi>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
