/** What a host can choose from, when opening a table and at it. */
import type { GameId } from "../../cards/sizes";
import { t } from "../../i18n";
import type { Settings } from "../../wire.gen";

const BOT_LEVELS = ["beginner", "regular", "expert", "master"] as const;
export const COACHINGS = ["off", "facts", "advice"] as const;

export function botLevelName(botLevel: Settings["bot_level"]): string {
  return t(`bot-level-${botLevel}`);
}

export function coachingName(coaching: (typeof COACHINGS)[number]): string {
  return t(`coach-setting-${coaching}`);
}

/** The stronger bots know only four-card Omaha high. The host may have one of their `own`. */
export function botLevelsFor(game: GameId, own: boolean): Settings["bot_level"][] {
  const known = game === "high" ? BOT_LEVELS : BOT_LEVELS.slice(0, 2);
  return own ? [...known, "own"] : [...known];
}
