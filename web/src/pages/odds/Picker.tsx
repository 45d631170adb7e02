import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button, classes } from "../../ui/Button";
import type { Equity, TypedSpot } from "../../wire.gen";
import { DeckGrid } from "./DeckGrid";
import { nameOf, shareName } from "./Entry";
import { PlayerBadge, percent } from "./Hand";
import { ANY, type CardPlace, nextPlace, placesOf, withSlot, withText } from "./spot";

const PERCENTS = [5, 15, 30];

interface PickerProps {
  /** In plain notation. */
  spot: TypedSpot;
  place: CardPlace | null;
  equity: Equity | null;
  onChange: (spot: TypedSpot, next: CardPlace | null) => void;
  onClose: () => void;
}

/** The deck to tap: beside the hands on a desk, and over the foot of a phone while it is needed. */
export function Picker({ spot, place, equity, onChange, onClose }: PickerProps) {
  const held = new Map(placesOf(spot).map((it) => [it.slot, it]));
  const put = (changed: TypedSpot, at: CardPlace) => onChange(changed, nextPlace(changed, at));
  const press = (card: string) => {
    const from = held.get(card);
    const target = place ?? nextPlace(spot, { field: 0, at: 0 });
    if (from) put(withSlot(spot, from, ANY), from);
    else if (target) put(withSlot(spot, target, card), target);
  };
  useEffect(() => {
    const listen = (event: KeyboardEvent) => event.key === "Escape" && onClose();
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  const hand = typeof place?.field === "number" ? place.field : null;
  const fill = (text: string) =>
    hand !== null &&
    put(withText(spot, hand, text), {
      field: spot.hands[hand + 1] === undefined ? "board" : hand + 1,
      at: 0,
    });
  return (
    <section
      class={classes("panel odds-picker", place && "open")}
      aria-label={t("calculator-deck")}
    >
      <div class="odds-picker-head">
        <p aria-live="polite">
          {place ? t("calculator-choose", { field: nameOf(place.field) }) : t("calculator-deck")}
        </p>
        <Button size="small" kind="primary" class="odds-done" onClick={onClose}>
          {t("calculator-done")}
        </Button>
      </div>
      <DeckGrid
        label={t("calculator-deck")}
        keyOf={(card) => ({ pressed: held.has(card), class: held.has(card) ? "gone" : undefined })}
        onPress={press}
        data-testid="odds-deck"
      />
      {place && hand === null && equity && <Glance equity={equity} />}
      <div class="odds-ranges">
        <Button size="small" disabled={hand === null} onClick={() => fill(ANY.repeat(4))}>
          {t("calculator-random")}
        </Button>
        {PERCENTS.map((top) => (
          <Button key={top} size="small" disabled={hand === null} onClick={() => fill(`${top}%`)}>
            {shareName(top / 100)}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** On a phone the hands have scrolled away by the time that the board is tapped. */
function Glance({ equity }: { equity: Equity }) {
  return (
    <ul class="odds-glance" aria-hidden="true" data-testid="odds-glance">
      {equity.players.map((player, at) => (
        <li key={at}>
          <PlayerBadge player={at} />
          {percent(player.equity)}
        </li>
      ))}
    </ul>
  );
}
