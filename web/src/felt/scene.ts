import type { PictureName } from "../ui/Picture";

/** All that the drawing of a table needs. The live table and the replayer each make one. */
export interface FeltScene {
  /** When this changes, the cards are dealt afresh. */
  deal: string | number;
  /** Clockwise; null for an empty seat. */
  seats: readonly (SeatScene | null)[];
  /** The seat drawn at the bottom, with large cards. */
  bottom: number;
  button: number | null;
  /** One, or two in a double-board bomb pot and a hand that is run twice. */
  boards: readonly (readonly string[])[];
  /** Decimal places in every amount: with 2, 1250 reads 12.50. */
  places?: number;
  /** The pots in the middle, main pot first, without the bets still in front of the seats. */
  pots: readonly number[];
  /** For each board, the cards that make a hand on it, wherever they lie. */
  marked?: readonly Marks[];
  /** Dim the face-up cards that are not marked, as at a showdown. */
  spotlight?: boolean;
}

export interface Marks {
  high: readonly string[];
  low: readonly string[];
}

export interface SeatScene {
  name: string;
  picture?: PictureName | null;
  stack: number;
  bet?: number;
  /** Null for each card that is face down; none if the player holds no cards. */
  cards?: readonly (string | null)[];
  /** The viewer's own seat. */
  own?: boolean;
  bot?: boolean;
  /** Such as BB. The button has its own mark. */
  position?: { mark: string; name: string };
  /** Folded, or not dealt in. */
  out?: boolean;
  acting?: boolean;
  /** A word or two: the last move, or why the player is out. */
  note?: string;
  /** Chips have gone in with that move: a bet, a raise or an all-in. */
  loud?: boolean;
  /** The name of the player's hand, shown at the bottom seat. */
  hand?: string;
  low?: string;
  /** The chance to win, from 0 to 1. */
  chance?: number;
  won?: number;
  clock?: SceneClock;
  reaction?: { key: number; sign: string; name: string };
}

/** Milliseconds: when the turn ends by `performance.now()`, and how long it was in all. */
export interface SceneClock {
  ends: number;
  length: number;
  inBank: boolean;
}
