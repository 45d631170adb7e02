import { useLayoutEffect, useMemo } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { useTitle } from "../../app/useTitle";
import { language } from "../../settings";
import { Connection } from "../../table/connection";
import { Table } from "../../table/Table";
import { t } from "../../words";

export const words = ["table", "felt", "hands", "night", "coach", "advice"];
export const bare = true;

export default function TablePage({ path: [id = "-"] }: PageProps) {
  const connection = useMemo(() => new Connection(id), [id]);
  const lang = language.value;
  useLayoutEffect(() => connection.open(lang), [connection, lang]);
  const [table, refusal] = [connection.table.value, connection.refusal.value];
  return table && !refusal ? <Table key={id} table={table} /> : <Doorstep refusal={refusal} />;
}

function Doorstep({ refusal }: { refusal: string | null }) {
  useTitle(t("table-title"));
  if (!refusal) {
    return (
      <main class="page notice-page if-slow" tabIndex={-1}>
        <h1>{t("table-connecting")}</h1>
      </main>
    );
  }
  return (
    <main class="page notice-page" tabIndex={-1}>
      <h1>{t("table-unavailable")}</h1>
      <p class="muted" role="alert">
        {refusal}
      </p>
      <a class="button primary" href="/">
        {t("go-home")}
      </a>
    </main>
  );
}
