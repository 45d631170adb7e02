/** What a host can choose from, when opening a table and at it. */
import { t } from "../words";

export const LEVELS = ["beginner", "regular", "expert"] as const;
export const COACHINGS = ["off", "facts", "advice"] as const;

export function levelName(level: (typeof LEVELS)[number]): string {
  return t(`bot-level-${level}`);
}

export function coachingName(coaching: (typeof COACHINGS)[number]): string {
  return t(`coach-setting-${coaching}`);
}
