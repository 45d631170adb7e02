import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CoachPanel } from "../coach/Coach";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useAnswer } from "../useAnswer";
import { t } from "../words";
import type { LiveTable } from "./connection";
import { HandLog } from "./HandLog";

export const SHEET_TITLES = { coach: "coach-title", log: "log-title", rules: "nav-rules" };
export type Sheet = keyof typeof SHEET_TITLES;

/** What lies open over the table. The hand goes on underneath. */
export const openSheet = signal<Sheet | null>(null);

function close(): void {
  openSheet.value = null;
}

export function Sheets({ table }: { table: LiveTable }) {
  useEffect(() => close, []);
  const sheet = openSheet.value;
  if (!sheet) return null;
  return (
    <Dialog open title={t(SHEET_TITLES[sheet])} wide={sheet === "rules"} onClose={close}>
      {table.own.turn && table.view.clock && (
        <Button kind="primary" size="small" class="sheet-turn" onClick={close}>
          {t("table-back-to-turn")}
        </Button>
      )}
      {sheet === "coach" && <CoachPanel table={table} />}
      {sheet === "log" && <HandLog table={table} />}
      {sheet === "rules" && <Rules />}
    </Dialog>
  );
}

function Rules() {
  const { value: rules, error } = useAnswer(() => import("../pages/rules/RulesBody"), []);
  return (
    <div class="sheet-rules">
      {rules && <rules.default />}
      {error && <p class="error">{t("trouble-offline")}</p>}
    </div>
  );
}
