import { highestFirst } from "../cards/faces";
import { holeSize } from "../cards/sizes";
import { phraseText } from "../hands/phrases";
import { t } from "../i18n";
import type { Awarded, HandView, MadeHand, PlayerView } from "../wire.gen";
import { nameOf } from "./names";
import type { FeltScene, Marks, SeatScene } from "./scene";

/** What one viewer knows of a hand besides its public part. A spectator has no `player`. */
export interface Viewer {
  player: number | null;
  hole: readonly string[];
  made_hands: readonly MadeHand[];
  chances?: readonly (number | null)[];
}

/** The drawing of a hand at a table of that many `seats`. */
export function handScene(hand: HandView, seats: number, viewer: Viewer): FeltScene {
  const drawn: (SeatScene | null)[] = Array(seats).fill(null);
  hand.players.forEach((player, at) => {
    drawn[player.identity.seat] = seatScene(hand, player, at, viewer);
  });
  const won = hand.boards.map((_, board) => winningCards(hand, board));
  const showdown = won.some(({ high }) => high.length);
  return {
    deal: hand.number,
    seats: drawn,
    bottom: hand.players[viewer.player ?? -1]?.identity.seat ?? 0,
    button: hand.button,
    boards: hand.boards,
    pots: hand.pots.map((pot) => pot.amount),
    marked: showdown ? won : viewer.made_hands.map(marksOf),
    spotlight: showdown,
  };
}

function marksOf(made: MadeHand | undefined): Marks {
  return { high: made?.cards ?? [], low: made?.low?.cards ?? [] };
}

/** The five cards that took each half of the main pot, and the private cards of any who share it. */
function winningCards({ results, players, boards }: HandView, board: number): Marks {
  const cardsOf = (half: keyof Marks) =>
    results
      .map(({ award }) => award)
      .filter((award) => !award.pot && award.board === board && halfOf(award) === half)
      .flatMap(({ winners }) => winners)
      .flatMap((winner, at) =>
        marksOf(players[winner]?.made_hands[board])[half].filter(
          (card) => !at || !boards[board]?.includes(card),
        ),
      );
  return { high: cardsOf("high"), low: cardsOf("low") };
}

function halfOf({ half }: Awarded): keyof Marks {
  return half === "low" ? half : "high";
}

function seatScene(hand: HandView, player: PlayerView, at: number, viewer: Viewer): SeatScene {
  const own = at === viewer.player;
  // A plate has space for one board's hand.
  const [made] = hand.boards.length > 1 ? [] : own ? viewer.made_hands : player.made_hands;
  const known = own && viewer.hole.length ? viewer.hole : player.cards;
  return {
    name: nameOf(player.identity, own),
    stack: player.stack,
    bet: player.bet,
    cards: known.length
      ? highestFirst(known)
      : player.folded
        ? []
        : Array(holeSize(hand.game)).fill(null),
    own,
    bot: Boolean(player.identity.bot),
    position: hand.over || player.cards.length ? undefined : positionOf(hand, at),
    out: player.folded,
    acting: at === hand.to_act,
    note: noteOn(hand, player, at),
    loud: player.all_in || player.last === "bet" || player.last === "raise",
    hand: made ? phraseText(made.name) : undefined,
    low: made?.low ? phraseText(made.low.name) : undefined,
    chance: hand.over ? undefined : (viewer.chances?.[at] ?? undefined),
    won: player.won,
  };
}

const MARKS = {
  small_blind: "SB",
  big_blind: "BB",
  early: "EP",
  middle: "MP",
  hijack: "HJ",
  cutoff: "CO",
};

/** A bomb pot has no blinds, and no betting before the flop, by which the others are named. */
function positionOf({ positions, bomb_pot }: HandView, at: number): SeatScene["position"] {
  const position = positions[at];
  if (!position || position === "button" || bomb_pot) return undefined;
  const mark = at === positions.indexOf("early") ? "UTG" : MARKS[position];
  return { mark, name: t("felt-position", { position }) };
}

function noteOn(hand: HandView, player: PlayerView, at: number): string | undefined {
  if (player.cards.length) return undefined;
  if (player.all_in) return t("felt-note-all-in");
  if (!player.last || at === hand.to_act || hand.over) return undefined;
  const moved = hand.events.findLastIndex((event) => event.type === "acted" && event.player === at);
  return t(hand.timed_out.includes(moved) ? "felt-note-timed-out" : `felt-note-${player.last}`);
}
