import "./table.css";
import "./dock/dock.css";
import { Felt } from "../felt/Felt";
import { t } from "../i18n";
import { classes } from "../ui/Button";
import { Bar } from "./Bar";
import { CoachPanel } from "./coach/Coach";
import { useCoach } from "./coach/useCoach";
import { Dock } from "./dock/Dock";
import type { DealWatch } from "./fair/watch";
import { Reactions } from "./friends/Reactions";
import { HandLog } from "./HandLog";
import { Sheets } from "./Sheets";
import { tableScene } from "./scene";
import { type LiveTable, tableProps } from "./shared/liveTable";
import { isOver } from "./shared/props";
import { spacious } from "./shared/spacious";
import { useClock } from "./useClock";
import { useLingering } from "./useLingering";
import { useNarration } from "./useNarration";
import { useWakeLock } from "./useWakeLock";

export function Table({ table, deals }: { table: LiveTable; deals: DealWatch }) {
  useNarration(table);
  useCoach(table);
  useLingering(table);
  useWakeLock(table.own.seat !== null && !isOver(table.view));
  const scene = tableScene(table, useClock(table));
  return (
    <div class={classes("table", spacious.value && "spacious")}>
      <Bar table={table} deals={deals} />
      <main class="table-play" tabIndex={-1}>
        <Felt scene={scene} />
        <Dock table={table} />
        <Reactions {...tableProps(table)} />
      </main>
      {spacious.value && <Side table={table} />}
      <Sheets table={table} />
    </div>
  );
}

function Side({ table }: { table: LiveTable }) {
  const silent = table.view.settings.coach === "off" || table.own.seat === null;
  return (
    <aside class="table-side">
      <section
        class={classes("panel table-coach", silent && "silent")}
        aria-label={t("coach-title")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
      >
        <h2>{t("coach-title")}</h2>
        <CoachPanel table={table} />
      </section>
      <div class="panel table-log">
        <HandLog table={table} />
      </div>
    </aside>
  );
}
