import { t } from "../i18n";
import { language } from "../settings";
import type { PublicPlayer } from "../wire.gen";

/** What to call a player. Bots have an Arabic name too, and someone alone with them has none. */
export function nameOf(
  identity: Pick<PublicPlayer, "name" | "name_ar"> | undefined,
  own = false,
): string {
  const name = (language.value === "ar" && identity?.name_ar) || identity?.name;
  return name || t(own ? "felt-you" : "felt-nameless");
}
