import { t } from "../i18n";
import { language } from "../settings";
import type { Face } from "../wire.gen";

/** What to call a player. Bots have an Arabic name too, and someone alone with them has none. */
export function nameOf(face: Pick<Face, "name" | "name_ar"> | undefined, own = false): string {
  const name = (language.value === "ar" && face?.name_ar) || face?.name;
  return name || t(own ? "felt-you" : "felt-nameless");
}
