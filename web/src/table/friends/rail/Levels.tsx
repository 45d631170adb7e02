import { formatNumber, t } from "../../../i18n";
import { classes } from "../../../ui/Button";
import { gameInWords } from "../../shared/gameInWords";
import type { TableProps } from "../../shared/props";

/** A tournament's structure. */
export function Levels({ table: { settings, tournament }, rail }: TableProps) {
  const { minutes_per_level: minutes, hands_per_level: hands, late_levels, reentries } = settings;
  const parts = settings.blinds.ante
    ? (["small", "big", "ante"] as const)
    : (["small", "big"] as const);
  const levels = rail?.levels ?? [];
  const current = Math.min(tournament?.level ?? 0, levels.length - 1);
  return (
    <>
      <strong>{gameInWords(settings)}</strong>
      <p class="rail-small">
        {minutes ? t("rail-levels-minutes", { minutes }) : t("rail-levels-hands", { hands })}{" "}
        {t("rail-levels-late", { levels: late_levels })}{" "}
        {late_levels > 0 && t("rail-levels-reentries", { count: reentries })}
      </p>
      <table class="rail-ledger" data-testid="levels">
        <thead>
          <tr>
            <th scope="col">{t("rail-level")}</th>
            {parts.map((part) => (
              <th key={part} scope="col">
                {t(`rail-blind-${part}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map((blinds, level) => (
            <tr
              key={level}
              class={classes(level === current && "own")}
              aria-current={level === current}
            >
              <th scope="row">{formatNumber(level + 1)}</th>
              {parts.map((part) => (
                <td key={part}>{formatNumber(blinds[part] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
