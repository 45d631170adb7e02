import "./table.css";
import { Felt } from "../felt/Felt";
import { Log } from "../felt/Log";
import { classes } from "../ui/Button";
import { t } from "../words";
import { Bar } from "./Bar";
import type { LiveTable } from "./connection";
import { Dock } from "./Dock";
import { roomy } from "./roomy";
import { tableScene } from "./scene";
import { useClock } from "./useClock";
import { useNarration } from "./useNarration";

export function Table({ table }: { table: LiveTable }) {
  useNarration(table);
  const scene = tableScene(table, useClock(table));
  return (
    <div class={classes("table", roomy.value && "roomy")}>
      <Bar table={table} roomy={roomy.value} />
      <main class="table-play" tabIndex={-1}>
        <Felt scene={scene} />
        <Dock table={table} />
      </main>
      {roomy.value && <Side table={table} />}
    </div>
  );
}

function Side({ table }: { table: LiveTable }) {
  const { hand } = table.view;
  return (
    <aside class="table-side">
      {hand && (
        <section class="panel table-log">
          <h2>{t("table-hand-number", { number: hand.number })}</h2>
          <Log hand={hand} own={table.own.player} />
        </section>
      )}
    </aside>
  );
}
