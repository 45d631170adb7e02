import "./table.css";
import "./dock.css";
import { CoachPanel } from "../coach/Coach";
import { useCoach } from "../coach/useCoach";
import { Felt } from "../felt/Felt";
import { classes } from "../ui/Button";
import { t } from "../words";
import { Bar } from "./Bar";
import type { LiveTable } from "./connection";
import { Dock } from "./Dock";
import { HandLog, LastHand } from "./HandLog";
import { roomy } from "./roomy";
import { Sheets } from "./Sheets";
import { tableScene } from "./scene";
import { useClock } from "./useClock";
import { useNarration } from "./useNarration";

export function Table({ table }: { table: LiveTable }) {
  useNarration(table);
  useCoach(table);
  const scene = tableScene(table, useClock(table));
  return (
    <div class={classes("table", roomy.value && "roomy")}>
      <Bar table={table} />
      <main class="table-play" tabIndex={-1}>
        <Felt scene={scene} />
        <Dock table={table} />
        {!roomy.value && <LastHand table={table} />}
      </main>
      {roomy.value && <Side table={table} />}
      <Sheets table={table} />
    </div>
  );
}

function Side({ table }: { table: LiveTable }) {
  const silent = table.view.coach === "off" || table.own.seat === null;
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
