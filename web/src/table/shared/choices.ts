/** What a host can choose from, when opening a table and at it. */
import { t } from "../../i18n";

export const BOT_LEVELS = ["beginner", "regular", "expert"] as const;
export const COACHINGS = ["off", "facts", "advice"] as const;

export function botLevelName(botLevel: (typeof BOT_LEVELS)[number]): string {
  return t(`bot-level-${botLevel}`);
}

export function coachingName(coaching: (typeof COACHINGS)[number]): string {
  return t(`coach-setting-${coaching}`);
}
