import "./night.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import type { Plan } from "../wire.gen";
import { t } from "../words";
import type { NightProps, Sight } from "./props";

const GLANCE_MILLISECONDS = 600;

function hasPlans({ table, own }: Sight): boolean {
  return table.settings.friends && table.status === "playing" && own.owed != null && !own.turn;
}

/** Moves chosen in advance. Each keeps its own place in the row, whichever are on offer. */
export function Plans({ table, own, send }: NightProps) {
  const { hand } = table;
  const { owed } = own;
  const steady = useSteady(owed);
  if (!hand || owed == null || !hasPlans({ table, own })) return null;
  const choice = (kind: NonNullable<Plan["kind"]>, label: string, allowed: boolean) => {
    const chosen = own.plan === kind;
    const spot = { hand: hand.number, board: hand.board.length, bet: hand.bet };
    return (
      <Button
        size="small"
        data-testid={`plan-${kind}`}
        aria-pressed={chosen}
        disabled={!allowed}
        onClick={() => send({ type: "plan", ...spot, kind: chosen ? null : kind })}
      >
        {label}
      </Button>
    );
  };
  return (
    <fieldset class="night-plans" aria-label={t("night-plans")}>
      {choice("check_fold", t(owed ? "night-plan-fold" : "night-plan-check-fold"), true)}
      {choice("check", t("night-plan-check"), !owed)}
      {choice("call", t("night-plan-call", { amount: owed }), owed > 0 && steady)}
    </fieldset>
  );
}

/** False for a moment after an amount changes, so that a tap meant for the old one does nothing. */
function useSteady(amount: number | null): boolean {
  const [settled, setSettled] = useState(amount);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(amount), settled ? GLANCE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [amount]);
  return settled === amount;
}
