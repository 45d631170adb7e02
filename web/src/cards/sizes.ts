export const DECK_SIZE = 52;
export const HOLE_SIZE = 4;
export const BOARD_SIZE = 5;
