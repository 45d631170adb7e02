import "./deck.css";
import "./odds.css";
import "./results.css";
import { useEffect } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { useTitle } from "../../app/useTitle";
import { GAMES, isHiLo } from "../../cards/sizes";
import { formatList, t } from "../../i18n";
import { announce } from "../../ui/announce";
import { Button, classes } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import type { Equity, TypedSpot } from "../../wire.gen";
import { Entry, type EntryProps, nameOf } from "./Entry";
import { ExampleSpots } from "./ExampleSpots";
import { FinalHands } from "./FinalHands";
import { Hand, percent } from "./Hand";
import { NextCards } from "./NextCards";
import { Picker } from "./Picker";
import { Curves } from "./range/Curves";
import { RangePanel } from "./range/RangePanel";
import {
  ANY,
  type CardPlace,
  FEWEST_HANDS,
  type Field,
  hasRoom,
  isCard,
  isEmpty,
  slotsOf,
  textOf,
  withGame,
  withTapped,
  withText,
} from "./spot";
import { useOdds } from "./useOdds";
import { useSpot } from "./useSpot";

export const translations = ["calculator", "odds", "ranges", "hands"];

export default function Odds({ query }: PageProps) {
  useTitle(t("calculator-title"));
  const { spot, place, setPlace, change, clear } = useSpot(query);
  const { plain, waiting, fault, retry, parsedOf, curves, ...odds } = useOdds(spot);
  const equity = isEmpty(spot) ? null : odds.equity;
  useEffect(() => {
    if (equity) announce(spokenChances(equity));
  }, [equity]);

  const entry = (field: Field): EntryProps => {
    const slots = slotsOf(plain, field);
    // The board and the dead cards have no gaps.
    const placeFor = (at: number) =>
      typeof field !== "number" && slots[at] === ANY ? slots.indexOf(ANY) : at;
    return {
      field,
      slots,
      text: textOf(spot, field),
      plain: textOf(plain, field),
      active: place?.field === field ? place.at : null,
      fault: parsedOf(field)?.fault,
      readings: parsedOf(field)?.readings ?? {},
      onType: (text) => change(withText(spot, field, text), null),
      onChoose: (at) => {
        setPlace({ field, at: placeFor(at) });
        requestAnimationFrame(() => focusOn("[data-testid=odds-deck] [tabindex='0']"));
      },
    };
  };
  const rangePanel = (hand: number) => {
    const breakdown = parsedOf(hand)?.breakdown;
    return breakdown && <RangePanel breakdown={breakdown} hiLo={isHiLo(spot.game)} />;
  };
  const withHands = (hands: readonly string[], next: CardPlace | null) =>
    change({ ...spot, hands: [...hands] }, next);
  const remove = (gone: number) =>
    withHands(
      spot.hands.filter((_, at) => at !== gone),
      null,
    );
  const closePicker = () => {
    focusOn(".odds-slot[aria-current=true]");
    setPlace(null);
  };

  return (
    <div class={classes("page odds", place && "picking")} aria-busy={waiting}>
      <header>
        <h1>{t("calculator-title")}</h1>
        <p class="muted">{t("calculator-intro")}</p>
      </header>
      <div class="odds-spot">
        <Segmented
          label={t("calculator-game")}
          hideLabel
          value={spot.game}
          options={GAMES.map((game) => ({ value: game, label: t(`game-${game}`) }))}
          onChange={(game) => change(withGame(spot, plain, game), place && { ...place, at: 0 })}
        />
        <ol>
          {spot.hands.map((_, at) => (
            <Hand
              key={at}
              {...entry(at)}
              field={at}
              equity={equity}
              onRemove={spot.hands.length > FEWEST_HANDS ? () => remove(at) : undefined}
            >
              {rangePanel(at)}
            </Hand>
          ))}
        </ol>
        <p class={fault ? "error" : "muted"} role="status" data-testid="odds-status">
          {fault ?? status(plain, equity)}
        </p>
        {retry && <Button onClick={retry}>{t("try-again")}</Button>}
        <section class="baize odds-board" data-testid="odds-board">
          <h2>{nameOf("board")}</h2>
          <Entry {...entry("board")} />
        </section>
        <section class="panel odds-dead" data-testid="odds-dead">
          <h2>{nameOf("dead")}</h2>
          <Entry {...entry("dead")} />
        </section>
        <div class="row">
          <Button
            disabled={!hasRoom(spot)}
            onClick={() => withHands([...spot.hands, ""], { field: spot.hands.length, at: 0 })}
          >
            {t("calculator-add")}
          </Button>
          <Button kind="quiet" onClick={clear}>
            {t("calculator-clear")}
          </Button>
        </div>
      </div>
      <div class="odds-side">
        <Picker
          spot={plain}
          typed={place ? textOf(spot, place.field) : ""}
          place={place}
          equity={equity}
          onChange={(tapped, next) => change(withTapped(spot, plain, tapped), next)}
          onRange={(field, text) => change(withText(spot, field, text), { field, at: 0 })}
          onClose={closePicker}
        />
        {isEmpty(spot) && <ExampleSpots />}
        {equity && curves.some((curve) => curve.length) && <Curves curves={curves} />}
        {equity?.next_cards[0] && (
          <NextCards
            equity={equity}
            onDeal={(card) => change(withText(spot, "board", plain.board + card), null)}
          />
        )}
        {equity && <FinalHands equity={equity} />}
      </div>
    </div>
  );
}

function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

function status(plain: TypedSpot, equity: Equity | null): string {
  const onBoard = slotsOf(plain, "board").filter(isCard).length;
  if (onBoard === 1 || onBoard === 2) return t("calculator-finish-flop");
  return equity ? t(equity.exact ? "odds-exact" : "odds-sampled", { count: equity.boards }) : "";
}

function spokenChances({ players }: Equity): string {
  return formatList(
    players.map(({ equity }, at) =>
      t("calculator-spoken", { number: at + 1, share: percent(equity) }),
    ),
  );
}
