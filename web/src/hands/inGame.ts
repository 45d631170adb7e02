import type { GameId } from "../cards/sizes";
import { t } from "../i18n";

/** The text behind its game's name. Four-card high, the usual game, goes unnamed. */
export function inGame(game: GameId, text: string): string {
  return game === "high" ? text : t("practice-in-game", { game: t(`game-${game}`), text });
}
