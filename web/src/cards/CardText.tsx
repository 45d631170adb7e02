import "./cards.css";
import { rankLabel, SUIT_SHAPES, spokenCard } from "./faces";

/** Cards inside a sentence, which keep their order in right-to-left text. */
export function CardText({ cards }: { cards: readonly string[] }) {
  return (
    <span class="card-text" dir="ltr">
      {cards.map((card) => (
        <span key={card} class={`suit-${card.charAt(1)}`} role="img" aria-label={spokenCard(card)}>
          {rankLabel(card.charAt(0))}
          <Suit suit={card.charAt(1)} />
        </span>
      ))}
    </span>
  );
}

/** Ranks such as 10-J-Q-K-A inside a sentence. */
export function RankRun({ ranks }: { ranks: readonly string[] }) {
  return (
    <bdo class="rank-run" dir="ltr">
      {ranks.map((rank) => (
        <bdi key={rank}>{rankLabel(rank)}</bdi>
      ))}
    </bdo>
  );
}

export function Suit({ suit }: { suit: string }) {
  return (
    <svg class="suit" viewBox="0 0 20 20" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}
