/**
 * Where seats and their bets lie, in hundredths of the drawing's width and height.
 *
 * Each place is given for a wide drawing and for a tall one, and the style sheet picks by the space
 * there is. Wide tables spread their seats evenly. A phone has no space to spare, so its places are
 * set by hand, to keep clear of the board.
 */
type Point = readonly [x: number, y: number];
type Place = readonly [seat: Point, bet: Point];

const BOTTOM: Place = [
  [50, 95],
  [50, 70],
];
const TOP: Place = [
  [50, 12.5],
  [50, 21.5],
];
const LOW: Place = [
  [11.2, 69],
  [32.5, 67],
];
const MIDDLE: Place = [
  [11.2, 49.5],
  [29.3, 38.5],
];
/** Two boards reach higher, so the bet above them must too. */
const MIDDLE_BY_TWO_BOARDS: Place = [MIDDLE[0], [29.3, 36.6]];
const HIGH: Place = [
  [11.2, 31.5],
  [32.5, 28.5],
];
const CORNER: Place = [
  [25.3, 12.5],
  [33, 21.5],
];

/** The left side of a tall table, from the bottom up, by how many seats it holds. */
const LEFT_SIDE = [[], [HIGH], [LOW, HIGH], [LOW, MIDDLE, CORNER], [LOW, MIDDLE, HIGH, CORNER]];

function tallPlace(step: number, seats: number, boards: number): Place {
  if (step === 0) return BOTTOM;
  const side = LEFT_SIDE[Math.floor((seats - 1) / 2)] ?? [];
  const place = side[Math.min(step, seats - step) - 1] ?? TOP;
  const [seat, bet] = place === MIDDLE && boards > 1 ? MIDDLE_BY_TWO_BOARDS : place;
  const mirror = ([x, y]: Point): Point => (2 * step > seats ? [100 - x, y] : [x, y]);
  return [mirror(seat), mirror(bet)];
}

function widePlace(step: number, seats: number): Place {
  if (step === 0) return [BOTTOM[0], [50, 67]];
  const angle = (2 * Math.PI * step) / seats;
  // A power under 1 squares the ellipse off, into the shape of a card table.
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.88;
  const [x, y] = [-squared(Math.sin(angle)), squared(Math.cos(angle))];
  return [
    [50 + 42 * x, 52 + 37 * y],
    [50 + 29 * x, 47 + 23 * y],
  ];
}

/** CSS variables for the seat that is `step` places clockwise from the bottom one. */
export function placeStyle(step: number, seats: number, boards: number): Record<string, string> {
  const variables = (shape: string, [[x, y], [betX, betY]]: Place) => ({
    [`--${shape}-x`]: x.toFixed(2),
    [`--${shape}-y`]: y.toFixed(2),
    [`--${shape}-bet-x`]: betX.toFixed(2),
    [`--${shape}-bet-y`]: betY.toFixed(2),
  });
  return {
    ...variables("tall", tallPlace(step, seats, boards)),
    ...variables("wide", widePlace(step, seats)),
    "--step": String(step),
  };
}
