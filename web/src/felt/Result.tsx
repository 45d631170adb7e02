import "./story.css";
import { Cards } from "../cards/Card";
import { phraseText } from "../hands/phrases";
import { t } from "../i18n";
import type { Awarded, PotResult } from "../wire.gen";
import { explanation, playerName, type ToldHand, tellRivals, tellWinners } from "./story";

interface ResultProps {
  hand: ToldHand;
  /** The viewer's place among the players. */
  own: number | null;
}

/** For each pot: who could win it, who did, with which five cards, and what decided it. */
export function Result({ hand, own }: ResultProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="result" tabIndex={0} aria-label={t("result-title")} data-testid="result">
      {ownFirst(hand.results, own).map((result, at) => (
        <PotLine key={at} result={result} hand={hand} own={own} />
      ))}
    </ol>
  );
}

/** A phone shows only the first lines, so what the viewer won leads, then what they played for. */
function ownFirst(results: readonly PotResult[], own: number | null): PotResult[] {
  const concern = ({ award }: PotResult) =>
    [award.winners, award.eligible].filter((players) => players.includes(own ?? -1)).length;
  return results.toSorted((one, other) => concern(other) - concern(one));
}

function PotLine({ result, hand, own }: ResultProps & { result: PotResult }) {
  const { award } = result;
  const { player: rival, verdict } = explanation(result, own);
  // With several pots there is space for the winning cards only; the felt shows the others.
  const several = hand.results.length > 1;
  const compared = [award.winners[0], rival].slice(0, verdict ? (several ? 1 : 2) : 0);
  return (
    <li class={several ? "several" : verdict ? undefined : "walkover"} data-testid="pot-result">
      <p class="result-head">
        <strong class={award.winners.includes(own ?? -1) ? "good" : undefined}>
          {tellWinners(award, hand, own)}
        </strong>
        {(verdict || several) && <small class="muted">{tellRivals(award, hand, own)}</small>}
      </p>
      <p class="result-why" data-testid="verdict">
        {verdict ? phraseText(verdict.why) : uncontested(hand, award)}
      </p>
      <div class="result-hands">
        {compared.map((player) => (
          <ShownHand key={player} hand={hand} own={own} player={player ?? -1} award={award} />
        ))}
      </div>
    </li>
  );
}

function ShownHand({ hand, own, player, award }: ResultProps & { player: number; award: Awarded }) {
  const made = hand.players[player]?.made_hands[award.board];
  const shown = award.half === "low" ? made?.low : made;
  if (!shown) return null;
  return (
    <div class="result-hand">
      <Cards cards={shown.cards} />
      <small>
        <bdi>{playerName(hand, player, own)}</bdi>
        <span class="muted">{phraseText(shown.name)}</span>
      </small>
    </div>
  );
}

function uncontested({ players }: ToldHand, { eligible }: Awarded): string {
  const live = players.filter((player) => !player.folded);
  if (live.length === 1) return t(live[0]?.cards.length ? "result-showed" : "result-all-folded");
  const shown = eligible.filter((player) => players[player]?.cards.length);
  return shown.length > 1 ? "" : t("result-uncontested");
}
