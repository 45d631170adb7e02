import type { ComponentChildren } from "preact";
import { formatNumber, formatPercent, t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import type { Equity, PlayerEquity } from "../../wire.gen";
import { Entry, type EntryProps } from "./Entry";

interface HandProps extends EntryProps {
  field: number;
  equity: Equity | null;
  onRemove?: () => void;
  children?: ComponentChildren;
}

export function Hand({ equity, onRemove, children, ...entry }: HandProps) {
  const { field } = entry;
  const player = equity?.players[field];
  return (
    <li class={`panel odds-hand odds-player-${field}`} data-testid="odds-hand">
      <Entry {...entry}>
        {onRemove && (
          <IconButton
            icon="close"
            label={t("calculator-remove", { number: field + 1 })}
            onClick={onRemove}
          />
        )}
      </Entry>
      <div class="odds-chance">
        <PlayerBadge player={field} />
        <ShareBar share={player?.equity ?? 0} />
        <strong data-testid="equity">{player ? percent(player.equity) : "–"}</strong>
      </div>
      <small class="muted odds-detail">
        {player && equity && (
          <>
            {outcomes(player, equity.boards).map((text) => (
              <span key={text}>{text}</span>
            ))}
            {player.interval && <span>{margin(player.interval)}</span>}
          </>
        )}
      </small>
      {children}
    </li>
  );
}

function outcomes({ wins, ties, highs, lows }: PlayerEquity, boards: number): string[] {
  const of = (count: number) => ({ share: percent(count / boards) });
  return highs === null || lows === null
    ? [t("calculator-wins", of(wins)), t("calculator-ties", of(ties))]
    : [
        t("calculator-scoops", of(wins)),
        t("calculator-highs", of(highs)),
        t("calculator-lows", of(lows)),
      ];
}

/** A player's number on their colour, which stands for them all over the page. */
export function PlayerBadge({ player }: { player: number }) {
  return (
    <span class={`odds-badge odds-player-${player}`} aria-hidden="true">
      {formatNumber(player + 1)}
    </span>
  );
}

export function ShareBar({ share }: { share: number }) {
  return (
    <span class="odds-bar">
      <span style={{ inlineSize: `${100 * share}%` }} />
    </span>
  );
}

/** To one decimal, but never a round 0 or 100 for what is only nearly so. */
export function percent(share: number): string {
  const edge = Math.min(share, 1 - share);
  const decimals = edge > 1e-9 ? Math.max(1, Math.ceil(-Math.log10(edge * 200))) : 0;
  return formatPercent(share, decimals);
}

function margin([low, high]: readonly [number, number]): string {
  return t("calculator-margin", { share: percent((high - low) / 2) });
}
