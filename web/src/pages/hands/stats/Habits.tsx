import { formatPercent, t } from "../../../i18n";
import type { Rate, Results } from "../../../wire.gen";

export const BEFORE_FLOP = ["entered", "raised", "reraised"] as const;
export const AFTER_FLOP = ["continued", "gave_way", "showdowns", "showdowns_won"] as const;

export function shareOf({ times, chances }: Rate): string {
  return chances ? formatPercent(times / chances) : "–";
}

export function Habits({ rates }: Pick<Results, "rates">) {
  return (
    <section>
      <h2>{t("stats-habits")}</h2>
      <div class="stats-rates">
        {[...BEFORE_FLOP, ...AFTER_FLOP].map((name) => (
          <RateCard key={name} name={name.replace("_", "-")} rate={rates[name]} />
        ))}
      </div>
    </section>
  );
}

function RateCard({ name, rate }: { name: string; rate: Rate }) {
  const { times, chances, low, high } = rate;
  const share = chances && times / chances;
  const range = { low: formatPercent(low), high: formatPercent(high) };
  return (
    <div class="panel stats-card" data-testid={`rate-${name}`}>
      <h3>{t(`stats-rate-${name}`)}</h3>
      <b>{shareOf(rate)}</b>
      <span
        class="stats-range"
        data-empty={!chances}
        style={{ "--low": low, "--high": high, "--share": share }}
      />
      <small>{t(`stats-sample-${name}`, { times, chances })}</small>
      {chances > 0 && <small class="muted">{t("stats-range", range)}</small>}
    </div>
  );
}
