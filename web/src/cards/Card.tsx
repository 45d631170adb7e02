import "./cards.css";
import { t } from "../i18n";
import { classes } from "../ui/Button";
import { rankLabel, SUIT_SHAPES, spokenCard } from "./faces";

interface CardProps {
  /** Such as `As`; null for a card that is face down. */
  card: string | null;
  marked?: boolean;
  /** Part of a low. */
  low?: boolean;
  dimmed?: boolean;
  /** Only the rank and suit, filling the card, for where it must be small. */
  compact?: boolean;
}

/** One card, as wide as the CSS variable `--card`. */
export function Card({ card, marked, low, dimmed, compact }: CardProps) {
  if (!card) return <CardBack />;
  const rank = rankLabel(card.charAt(0));
  const shape = SUIT_SHAPES[card.charAt(1)];
  const spoken = marked ? t("spoken-marked", { card: spokenCard(card) }) : spokenCard(card);
  return (
    <svg
      class={classes("card", `suit-${card.charAt(1)}`, marked && "marked", dimmed && "dimmed")}
      viewBox={compact ? "-3 0 41 57.4" : "0 0 60 84"}
      role="img"
      aria-label={low ? t("spoken-low", { card: spoken }) : spoken}
      data-card={card}
    >
      <text x="17.5" y="30" class={rank.length > 1 ? "narrow" : undefined}>
        {rank}
      </text>
      <path class="index-suit" d={shape} transform="translate(9 36) scale(.85)" />
      {!compact && <path d={shape} transform="translate(26 49) scale(1.45)" />}
      {low && <path class="low-mark" d="M-3 0h63v5H-3z" />}
    </svg>
  );
}

function CardBack() {
  return (
    <svg class="card back" viewBox="0 0 60 84" role="img" aria-label={t("spoken-face-down")}>
      <rect x="4.5" y="4.5" width="51" height="75" rx="4" />
      <path d="M18 30h24v24H18zM30 25l17 17-17 17-17-17zM30 11l4 4-4 4-4-4zM30 65l4 4-4 4-4-4z" />
      <circle cx="30" cy="42" r="4.5" />
    </svg>
  );
}

/** A row of cards, which runs left to right in every language. */
export function Cards({ cards }: { cards: readonly (string | null)[] }) {
  return (
    <span class="cards" dir="ltr">
      {cards.map((card, at) => (
        <Card key={card ?? at} card={card} />
      ))}
    </span>
  );
}
