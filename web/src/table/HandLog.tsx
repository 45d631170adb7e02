import { Log } from "../felt/Log";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { LiveTable } from "./connection";

/** This hand's moves, and the way to the last one's replay. */
export function HandLog({ table: { view, own } }: { table: LiveTable }) {
  const { hand, blinds_rise_in: rise } = view;
  if (!hand) return <p class="muted">{t("table-no-hand-yet")}</p>;
  return (
    <div class="hand-log">
      <div class="hand-log-head">
        <h2>{t("table-hand-number", { number: hand.number })}</h2>
        {own.member !== null && (hand.over || hand.number > 1) && (
          <a class="button quiet small" href={`/hands/last/${view.id}`} data-testid="last-hand">
            <Icon name="history" />
            {t("table-last-hand")}
          </a>
        )}
      </div>
      {rise !== null && <small class="muted">{t("table-blinds-rise", { hands: rise })}</small>}
      <Log hand={hand} own={own.player} />
    </div>
  );
}
