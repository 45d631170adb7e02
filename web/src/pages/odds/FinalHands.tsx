import { t } from "../../i18n";
import type { Equity } from "../../wire.gen";
import { nameOf } from "./Entry";
import { PlayerBadge, percent, ShareBar } from "./Hand";

/** How often each player ends with each category, the strongest first. */
export function FinalHands({ equity: { players, boards } }: { equity: Equity }) {
  const categories = Object.keys(players[0]?.categories ?? {})
    .filter((category) => players.some((player) => player.categories[category]))
    .reverse();
  const most = Math.max(...players.flatMap((player) => Object.values(player.categories)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with many players it scrolls, by keyboard too
    <section class="panel odds-finals" tabIndex={0} aria-labelledby="odds-finals">
      <h2 id="odds-finals">{t("odds-final-hands")}</h2>
      <table data-testid="odds-finals">
        <thead>
          <tr>
            <td />
            {players.map((_, at) => (
              <th key={at} scope="col">
                <PlayerBadge player={at} />
                <span class="visually-hidden">{nameOf(at)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {categories.map((category) => (
            <tr key={category}>
              <th scope="row">{t(`category-${category.replaceAll("_", "-")}`)}</th>
              {players.map(({ categories: { [category]: count = 0 } }, at) => (
                <td key={at} class={`odds-player-${at}`}>
                  <span class={count ? undefined : "muted"}>{percent(count / boards)}</span>
                  <ShareBar share={count / most} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
