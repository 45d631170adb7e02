import type { Layout, Settings } from "../wire.gen";
// The server's `Variant` and `levels_for`, to which a test holds this file.
import RULES from "./games.json";

export type GameId = Layout["game"];

export const GAMES = Object.keys(RULES) as readonly GameId[];
export const DECK_SIZE = 52;
export const BOARD_SIZE = 5;
const MAX_PLAYERS = 10;

export function holeSize(game: GameId): number {
  return RULES[game].hole_size;
}

/** How many players one deck can serve. */
export function mostPlayers(game: GameId, boards: number): number {
  return Math.min(MAX_PLAYERS, Math.floor((DECK_SIZE - BOARD_SIZE * boards) / holeSize(game)));
}

export function isHiLo(game: GameId): boolean {
  return RULES[game].hi_lo;
}

/** The levels of bot that know a game. */
export function botsFor(game: GameId) {
  return RULES[game].bots as Settings["bot_level"][];
}
