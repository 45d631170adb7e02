import { Result } from "../felt/Result";
import { word } from "../hands/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { LiveTable } from "./connection";
import { waitingSentence } from "./guidance";
import { Moves } from "./Moves";
import { useKeys } from "./useKeys";

/** Under the felt: the moves on the player's turn, the result after a hand, else who is awaited. */
export function Dock({ table }: { table: LiveTable }) {
  const { view, own } = table;
  const showsResult = view.hand?.over && table.link === "open" && view.status !== "closed";
  return (
    <section class="dock" aria-label={t("table-dock")}>
      {!showsResult && <Notes table={table} />}
      {own.turn && table.link === "open" ? (
        <Moves key={own.turn.number} table={table} turn={own.turn} />
      ) : (
        <>
          {view.hand && showsResult ? (
            <Result key={view.hand.number} hand={view.hand} own={own.player} />
          ) : (
            <p class="dock-sentence" data-testid="waiting">
              {waitingSentence(table)}
            </p>
          )}
          <div class="dock-buttons">
            <Onward table={table} />
          </div>
        </>
      )}
    </section>
  );
}

/** What the two-plus-three rule takes away from the player's hand. */
function Notes({ table: { own } }: { table: LiveTable }) {
  const trap = own.reading?.traps[0];
  return (
    <div class="dock-notes">
      {trap && (
        <p class="dock-trap" data-testid="trap">
          <Icon name="warning" />
          <span>{word(trap)}</span>
        </p>
      )}
    </div>
  );
}

/** New chips for a player who has none; else, alone with bots, on to the next hand. */
function Onward({ table: { view, own, send } }: { table: LiveTable }) {
  const { hand, settings } = view;
  const me = view.seats.find((seated) => seated.face.member === own.member);
  const playing = hand !== null && !hand.over && own.player !== null;
  const broke = own.may_take_chips && me?.chips === 0 && !playing;
  const alone = me && view.seats.every((seated) => seated === me || seated.face.bot);
  const resting = hand?.over && view.next_hand_at !== null;
  const takeChips = () => send({ type: "take_chips" });
  const next = () => send({ type: "next_hand", after: hand?.number ?? 0 });
  const action = broke ? takeChips : alone && resting ? next : undefined;
  useKeys({ KeyN: action });
  if (!action) return null;
  return (
    <Button
      key={broke}
      kind="primary"
      class="dock-onward"
      aria-keyshortcuts="N"
      data-testid={broke ? "rebuy" : "next-hand"}
      onClick={action}
    >
      {broke ? t("table-rebuy", { amount: settings.stack }) : t("table-next-hand")}
    </Button>
  );
}
