/** What a host can choose from, when opening a table and at it. */
import type { GameId } from "../../cards/sizes";
import type { Settings } from "../../wire.gen";
import { formatList, t } from "../../i18n";

export const BOT_LEVELS = ["beginner", "regular", "expert"] as const;
export const COACHINGS = ["off", "facts", "advice"] as const;

export function botLevelName(botLevel: (typeof BOT_LEVELS)[number]): string {
  return t(`bot-level-${botLevel}`);
}

export function coachingName(coaching: (typeof COACHINGS)[number]): string {
  return t(`coach-setting-${coaching}`);
}

/** The stronger bots know only four-card Omaha high. */
export function botLevelsFor(game: GameId) {
  return game === "high" ? BOT_LEVELS : BOT_LEVELS.slice(0, 2);
}

/** The game, its limit and each house option that is on. */
export function gameInWords({ game, pot_limit, house }: Settings): string {
  return formatList(
    [
      t("table-game", {
        limit: t(pot_limit ? "table-omaha-pot-limit" : "table-omaha-no-limit"),
        game: t(`game-${game}`),
      }),
      house.straddle && t("table-with-straddle"),
      house.run_twice && t("table-with-run-twice"),
      house.bomb_boards > 0 && t("table-with-bomb-pots"),
      house.show_wins && t("table-with-show-wins"),
    ].flatMap((part) => part || []),
  );
}
