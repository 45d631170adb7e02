import { phraseText } from "../hands/phrases";
import { t } from "../i18n";
import type { HandView, PlayerView, Reading } from "../wire.gen";
import { nameOf } from "./names";
import type { FeltScene, SeatScene } from "./scene";

/** What one viewer knows of a hand besides its public part. A spectator has no `player`. */
export interface Viewer {
  player: number | null;
  hole: readonly string[];
  reading: Reading | null;
  chances?: readonly (number | null)[];
}

const FACE_DOWN = [null, null, null, null];

/** The drawing of a hand at a table of that many `seats`. */
export function handScene(hand: HandView, seats: number, viewer: Viewer): FeltScene {
  const drawn: (SeatScene | null)[] = Array(seats).fill(null);
  hand.players.forEach((player, at) => {
    drawn[player.identity.seat] = seatScene(hand, player, at, viewer);
  });
  const winning = hand.players[hand.results[0]?.award.winners[0] ?? -1]?.reading;
  return {
    deal: hand.number,
    seats: drawn,
    bottom: hand.players[viewer.player ?? -1]?.identity.seat ?? 0,
    button: hand.button,
    board: hand.board,
    pots: hand.pots.map((pot) => pot.amount),
    marked: winning ? winningCards(hand) : viewer.reading?.cards,
    spotlight: Boolean(winning),
  };
}

/** The five cards that took the main pot, and the private cards of whoever shares it. */
function winningCards({ results, players, board }: HandView): string[] {
  return (results[0]?.award.winners ?? []).flatMap((winner, at) =>
    (players[winner]?.reading?.cards ?? []).filter((card) => !at || !board.includes(card)),
  );
}

function seatScene(hand: HandView, player: PlayerView, at: number, viewer: Viewer): SeatScene {
  const own = at === viewer.player;
  const reading = own ? viewer.reading : player.reading;
  const known = own && viewer.hole.length ? viewer.hole : player.cards;
  return {
    name: nameOf(player.identity, own),
    stack: player.stack,
    bet: player.bet,
    cards: known.length ? known : player.folded ? [] : FACE_DOWN,
    own,
    bot: Boolean(player.identity.bot),
    out: player.folded,
    acting: at === hand.to_act,
    note: noteOn(player, at === hand.to_act || hand.over),
    loud: player.all_in || player.last === "bet" || player.last === "raise",
    hand: reading ? phraseText(reading.name) : undefined,
    chance: hand.over ? undefined : (viewer.chances?.[at] ?? undefined),
    won: player.won,
  };
}

function noteOn(player: PlayerView, lastMoveIsOld: boolean): string | undefined {
  if (player.cards.length) return undefined;
  if (player.all_in) return t("felt-note-all-in");
  return player.last && !lastMoveIsOld ? t(`felt-note-${player.last}`) : undefined;
}
