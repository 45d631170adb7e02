import type { Layout } from "../wire.gen";

export type GameId = Layout["game"];

export const GAMES = ["high", "hi-lo", "five", "five-hi-lo"] as const;
export const DECK_SIZE = 52;
export const BOARD_SIZE = 5;

export function holeSize(game: GameId): number {
  return game.startsWith("five") ? 5 : 4;
}

export function isHiLo(game: GameId): boolean {
  return game.endsWith("hi-lo");
}
