/** The game that is practised and charted. An address names it, and the last choice is remembered. */
import "./practice.css";
import { computed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { withQuery } from "../../../api";
import { navigate } from "../../../app/router";
import { GAMES, type GameId } from "../../../cards/sizes";
import { t } from "../../../i18n";
import { stored } from "../../../stored";
import { Segmented } from "../../../ui/Segmented";

const chosen = stored<unknown>("studied-game", "high");

export const studiedGame = computed(() => readGame(chosen.value));

export function gameOf(query: URLSearchParams): GameId {
  return readGame(query.get("game"));
}

function readGame(name: unknown): GameId {
  return GAMES.find((game) => game === name) ?? "high";
}

/** Adds the remembered game to an address that names none. It is true until that is done. */
export function useGameInAddress(query: URLSearchParams, needed: boolean): boolean {
  const game = studiedGame.peek();
  const missing = needed && !query.has("game") && game !== "high";
  useLayoutEffect(() => {
    const whole = withQuery(location.pathname, { ...Object.fromEntries(query), game });
    if (missing) navigate(whole, { replace: true });
  }, [query, missing]);
  return missing;
}

/** It stays folded away for those who only play high. */
export function GameChoice({
  game,
  onChange,
}: {
  game: GameId;
  onChange?: (game: GameId) => void;
}) {
  const [open] = useState(game !== "high");
  const choose = (next: GameId) => {
    chosen.value = next;
    onChange?.(next);
  };
  return (
    <details class="game-choice two-by-two" open={open} data-testid="other-games">
      <summary>{t("practice-other-games")}</summary>
      <Segmented
        label={t("practice-game-label")}
        hideLabel
        value={game}
        options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
        onChange={choose}
        data-testid="game"
      />
    </details>
  );
}
