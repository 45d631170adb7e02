import "./spot.css";
import { Card } from "../cards/Card";
import { t } from "../i18n";
import { classes } from "../ui/Button";
import type { Scene, Sitter } from "../wire.gen";
import { phraseText } from "./phrases";

/** Cards that can be tapped. Those that are `faceDown` turn over when they are. */
export interface Picking {
  among: readonly string[];
  picked: readonly string[];
  faceDown: boolean;
  toggle(card: string): void;
}

interface Shared {
  marked: readonly string[];
  picking?: Picking;
}

/** A moment of a hand on a patch of felt, small enough to sit beside its explanation. */
export function Spot({ scene, picking }: { scene: Scene; picking?: Picking }) {
  const { board, you, others, pot, spare, marked } = scene;
  const shared = { marked, picking };
  return (
    <div class="spot baize">
      {others.length > 0 && (
        <div class="spot-others">
          {others.map((sitter, at) => (
            <SpotSeat key={at} sitter={sitter} {...shared} />
          ))}
        </div>
      )}
      {(board.length > 0 || pot !== null) && (
        <div class="spot-board">
          <p class="spot-label">
            {pot === null ? t("learn-board") : t("learn-pot", { amount: pot })}
          </p>
          {board.length > 0 && <CardRow cards={board} {...shared} />}
        </div>
      )}
      {you && <SpotSeat sitter={you} own {...shared} />}
      {spare.length > 0 && (
        <div class="spot-spare">
          <CardRow cards={spare} {...shared} />
        </div>
      )}
    </div>
  );
}

function SpotSeat({ sitter, own, ...shared }: Shared & { sitter: Sitter; own?: boolean }) {
  const { name, cards, notes, stack, folded, winner } = sitter;
  return (
    <div class={classes("spot-seat", own && "own", folded && "folded", winner && "winner")}>
      <p class="spot-label">
        <b>{phraseText(name)}</b>
        {stack !== null && <span>{t("learn-stack", { amount: stack })}</span>}
      </p>
      {cards.length > 0 && <CardRow cards={cards} {...shared} />}
      {notes.length > 0 && (
        <p class="spot-notes">
          {notes.map((note) => (
            <span key={note.code}>{phraseText(note)}</span>
          ))}
        </p>
      )}
    </div>
  );
}

function CardRow({ cards, marked, picking }: Shared & { cards: readonly (string | null)[] }) {
  return (
    <div class="cards" dir="ltr">
      {cards.map((card, at) => {
        if (card && picking?.among.includes(card)) {
          return <Pick key={card} card={card} picking={picking} />;
        }
        const lit = marked.includes(card ?? "");
        return <Card key={card ?? at} card={card} marked={lit} dimmed={!lit && !!marked.length} />;
      })}
    </div>
  );
}

function Pick({ card, picking }: { card: string; picking: Picking }) {
  const picked = picking.picked.includes(card);
  const face = picking.faceDown && !picked ? null : card;
  return (
    <button
      type="button"
      class="spot-pick"
      aria-pressed={picked}
      data-pick={card}
      onClick={() => picking.toggle(card)}
    >
      <Card key={face} card={face} />
    </button>
  );
}
