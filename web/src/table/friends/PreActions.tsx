import "./friends.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { boardSize } from "../../felt/story";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import type { PreAction } from "../../wire.gen";
import type { Sight, TableProps } from "../shared/props";

const GLANCE_MILLISECONDS = 600;

function hasPreActions({ table, own }: Sight): boolean {
  return table.settings.friends && table.status === "playing" && own.owed != null && !own.turn;
}

/** Moves chosen in advance. Each keeps its own place in the row, whichever are on offer. */
export function PreActions({ table, own, send }: TableProps) {
  const { hand } = table;
  const { owed } = own;
  const steady = useSteady(owed);
  const [asking, setAsking] = useState(false);
  // The question lapses as a pre-action does, so that its answer is never for another bet.
  useLayoutEffect(
    () => setAsking(false),
    [hand?.number, hand && boardSize(hand), hand?.bet, owed, !own.turn],
  );
  if (!hand || owed == null || !hasPreActions({ table, own })) return null;
  const takesAll = owed === hand.players[own.player ?? -1]?.stack;
  const choose = (kind: PreAction["kind"]) => {
    setAsking(false);
    send({ type: "pre_action", hand: hand.number, board: boardSize(hand), bet: hand.bet, kind });
  };
  const choice = (kind: NonNullable<PreAction["kind"]>, label: string, allowed: boolean) => {
    const chosen = own.pre_action === kind;
    const asks = kind === "call" && takesAll && !chosen;
    return (
      <Button
        size="small"
        data-testid={`pre-action-${kind}`}
        aria-pressed={chosen}
        disabled={!allowed}
        onClick={() => (asks ? setAsking(true) : choose(chosen ? null : kind))}
      >
        {label}
      </Button>
    );
  };
  return (
    <>
      <fieldset class="friends-pre-actions" aria-label={t("friends-pre-actions")}>
        {choice(
          "check_fold",
          t(owed ? "friends-pre-action-fold" : "friends-pre-action-check-fold"),
          true,
        )}
        {choice("check", t("friends-pre-action-check"), !owed)}
        {choice("call", t("friends-pre-action-call", { amount: owed }), owed > 0 && steady)}
      </fieldset>
      <Confirm
        open={asking}
        title={t("ask-all-in-title")}
        action={t("ask-all-in-yes")}
        onClose={() => setAsking(false)}
        onConfirm={() => choose("call")}
      >
        {t("ask-all-in", { amount: owed })}
      </Confirm>
    </>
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
