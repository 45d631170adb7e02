/** Small things that the list, the replayer and the stats all show. */
import type { ComponentChildren } from "preact";
import { useTitle } from "../../../app/useTitle";
import { formatSigned, formatWhen, t } from "../../../i18n";
import { locale } from "../../../settings";
import { Button, classes } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Loading } from "../../../ui/Loading";
import type { HandCollection } from "../../../wire.gen";

export const ICONS = {
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  file: "M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM14 3v5h5",
  filter: "M4 6h16M7 12h10M10 18h4",
  note: "M4 20l1-4L16 5a2 2 0 0 1 3 3L8 19zM14 7l3 3",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  share: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  star: "M12 3.5l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9-4.3-4.1 5.9-.8z",
  upload: "M12 16V5M7.5 9l4.5-4.5L16.5 9M5 20h14",
};

export function titleOf({ table, name, at, friends }: HandCollection): string {
  const when = formatWhen(at * 1000);
  if (table) return t(friends ? "library-with-friends" : "library-with-bots", { when });
  return name || t("library-pasted");
}

/** When a hand was played. With no zone, that is what the room's clock said, wherever one is. */
export function timeOf(milliseconds: number, zoneKnown: boolean): string {
  if (zoneKnown) return formatWhen(milliseconds);
  const asWritten = { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" } as const;
  return new Date(milliseconds).toLocaleString(locale.value, asWritten);
}

export function GameIcon({ game: { table, friends } }: { game: HandCollection }) {
  const kind = !table ? "file" : friends ? "people" : "bot";
  return (
    <span class="hands-game-icon" data-kind={kind}>
      {kind === "file" ? <Icon path={ICONS.file} /> : <Icon name={kind} />}
    </span>
  );
}

export function decimals(places: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: places, maximumFractionDigits: places };
}

/** A gain or a loss, in the room's own units. */
export function Net({ value, places }: { value: number; places: number }) {
  const shown = Number(value.toFixed(places));
  return (
    <b class={classes("hands-net", shown > 0 && "good", shown < 0 && "bad")}>
      {formatSigned(shown, decimals(places))}
    </b>
  );
}

export function BackLink({ href, children }: { href: string; children: string }) {
  return (
    <a class="button quiet hands-back" href={href} data-testid="back">
      <Icon name="back" />
      <span>{children}</span>
    </a>
  );
}

/** In place of one part of a page. */
export function Failure({ reason, retry }: { reason: string; retry: () => void }) {
  return (
    <div class="panel hands-note">
      <p class="error" role="alert">
        {reason}
      </p>
      <Button size="small" onClick={retry}>
        {t("try-again")}
      </Button>
    </div>
  );
}

/** In place of a page whose data has not come, or will not. */
export function Pending({ error, children }: { error?: string; children?: ComponentChildren }) {
  useTitle(t("library-title"));
  return (
    <div class="page notice-page hands-pending" data-testid={error && "trouble"}>
      <h1 class={error ? undefined : "visually-hidden"}>{error ?? t("loading")}</h1>
      {!error && <Loading />}
      {error &&
        (children ?? (
          <a class="button primary" href="/hands">
            {t("replay-back-to-list")}
          </a>
        ))}
    </div>
  );
}
