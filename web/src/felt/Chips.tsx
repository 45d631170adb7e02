import { formatChips, formatNumber } from "../i18n";

const ROUNDED_FROM = 100_000;

/** An amount where space is short: exact up to 99,999, then rounded to three figures. */
export function shortAmount(amount: number, places = 0): string {
  const whole = amount / 10 ** places;
  const compact = { notation: "compact", maximumSignificantDigits: 3 } as const;
  return whole < ROUNDED_FROM ? formatChips(amount, places) : formatNumber(whole, compact);
}

/** Chips with their amount. A rounded one ends in a word, which needs the space of the chips. */
export function Pile({ amount, places = 0 }: { amount: number; places?: number }) {
  return (
    <>
      {amount / 10 ** places < ROUNDED_FROM && <Chips amount={amount} />}
      <bdi>{shortAmount(amount, places)}</bdi>
    </>
  );
}

/** A small pile, whose colour and height grow with the amount. */
export function Chips({ amount }: { amount: number }) {
  const size = [5, 25, 100, 500].filter((step) => amount >= step).length;
  const pile = [14, 10.5, 7].slice(0, 1 + Math.ceil(size / 2));
  return (
    <svg class="chips" data-size={size} viewBox="0 0 20 22" aria-hidden="true">
      {pile.map((y) => (
        <g key={y} transform={`translate(10 ${y + pile.length * 1.5 - 4.5})`}>
          <ellipse class="chips-edge" cy="2" rx="9.5" ry="6" />
          <ellipse rx="9.5" ry="6" />
          <ellipse class="chips-marks" rx="7.6" ry="4.5" pathLength="12" />
        </g>
      ))}
    </svg>
  );
}
