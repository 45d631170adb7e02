import { useState } from "preact/hooks";
import { api } from "../../api";
import { Card, Cards } from "../../cards/Card";
import { GAMES, type GameId } from "../../cards/sizes";
import { formatNumber, formatPercent, t } from "../../i18n";
import { DeckGrid } from "../../ranges/DeckGrid";
import { solvesTurn } from "../../SolveLink";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountField, Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { useAnswer } from "../../useAnswer";
import type { SolveQuestion, SpotView } from "../../wire.gen";
import { addressOf, BLANK } from "./address";
import { RangeField } from "./RangeField";

const ANY_HAND = "*";
const FLOP = 3;
const FULL_BOARD = 5;
const BETS = ["0.33", "0.5", "0.75", "1", "2", "all"];
const RAISES = ["0.5", "1", "all"];
const EXAMPLES: Record<string, Partial<SolveQuestion>> = {
  "solve-example-flush": { board: "Ks9s4d7s2h" },
  "solve-example-missed": { board: "Th9h8d2d3c", ranges: ["QJ,hh,dd", "TT,99,88,J7,76"] },
  "solve-example-turn": {
    board: "Ks9s4d2c",
    ranges: ["AA,KK,QJT,AsQs", "K9,99,JT8,JsTs"],
    bets: "0.75",
    most_raises: 1,
  },
  "solve-example-flop": { board: "Ts9s4d", ranges: ["60%", "80%"], stack: 1600 },
};

interface SpotFormProps {
  given: SolveQuestion;
  /** The spot as the server last read it. */
  shown?: SpotView;
  onSolve: (question: SolveQuestion) => void;
}

export function SpotForm({ given, shown, onSolve }: SpotFormProps) {
  const [question, setQuestion] = useState<SolveQuestion>(() => ({
    ...given,
    ...typedAs(shown),
    ranges: each(given.ranges, (text) => (text === ANY_HAND ? "" : text)),
  }));
  const [chips, setChips] = useState<{ pot: number | null; stack: number | null }>(question);
  const change = (changes: Partial<SolveQuestion>) => setQuestion({ ...question, ...changes });
  const board = question.board.match(/[2-9TJQKA][cdhs]/g) ?? [];
  const { pot, stack } = chips;
  const ready = question.hand || (board.length >= FLOP && pot !== null && stack !== null);
  const submit = (event: Event) => {
    event.preventDefault();
    const ranges = filledIn(question.ranges);
    if (ready)
      onSolve({ ...question, ranges, board: board.join(""), pot: pot ?? 0, stack: stack ?? 0 });
  };
  return (
    <div class="page narrow stack solve">
      <header>
        <h1>{t("solve-title")}</h1>
        <p class="muted">{t("solve-intro")}</p>
      </header>
      {question.hand ? (
        <section class="baize solve-felt" data-testid="board">
          <Cards cards={question.hand.board} />
          <p>{t("solve-played-kept")}</p>
        </section>
      ) : (
        <BoardField
          game={question.game}
          cards={board}
          onChange={(cards) => change({ board: cards.join("") })}
        />
      )}
      {!question.hand && !board.length && <Examples />}
      <form class="panel stack" onSubmit={submit}>
        {question.hand ? (
          <Button onClick={() => change({ hand: null })}>{t("solve-own-ranges")}</Button>
        ) : (
          <>
            <Ranges question={question} onChange={(ranges) => change({ ranges })} />
            <div class="solve-chips">
              <AmountField
                label={t("solve-pot")}
                value={pot}
                onChange={(pot) => setChips({ pot, stack })}
                data-testid="solve-pot"
              />
              <AmountField
                label={t("solve-stack")}
                value={stack}
                onChange={(stack) => setChips({ pot, stack })}
              />
            </div>
          </>
        )}
        {board.length !== FLOP && (
          <Sizes
            label={t("solve-bets")}
            offered={BETS}
            text={question.bets}
            onChange={(bets) => change({ bets })}
          />
        )}
        <MoreOptions question={question} sized={board.length !== FLOP} onChange={change} />
        <Button type="submit" kind="primary" size="large" disabled={!ready} data-testid="solve">
          {t("solve-start")}
        </Button>
      </form>
    </div>
  );
}

type Pair = SolveQuestion["ranges"];

function each([first, second]: Pair, change: (text: string) => string): Pair {
  return [change(first), change(second)];
}

/** A field that is left blank stands for any hand. */
function filledIn(ranges: Pair): Pair {
  return each(ranges, (text) => text.trim() || ANY_HAND);
}

function typedAs(spot?: SpotView): Partial<SolveQuestion> {
  if (!spot) return {};
  const { board, pot, stack, game, pot_limit } = spot;
  return { board: board.join(""), pot, stack, game, pot_limit };
}

function Examples() {
  return (
    <section class="solve-examples">
      <h2>{t("solve-examples")}</h2>
      {Object.entries(EXAMPLES).map(([name, spot]) => (
        <a
          key={name}
          class="button small"
          href={addressOf({ question: { ...BLANK, ...spot } })}
          data-testid="solve-example"
        >
          {t(name)}
        </a>
      ))}
    </section>
  );
}

interface BoardFieldProps {
  cards: string[];
  game: GameId;
  onChange: (cards: string[]) => void;
}

function BoardField({ cards, game, onChange }: BoardFieldProps) {
  const [open, setOpen] = useState(false);
  const press = (card: string) => {
    if (cards.includes(card)) return onChange(cards.filter((it) => it !== card));
    onChange([...cards, card]);
    setOpen(cards.length + 1 < FULL_BOARD);
  };
  const slots = Array.from({ length: FULL_BOARD }, (_, at) =>
    cards[at] ? <Card key={cards[at]} card={cards[at]} /> : <span key={at} class="solve-slot" />,
  );
  return (
    <section class="baize solve-felt">
      <button
        type="button"
        class="solve-slots"
        onClick={() => setOpen(true)}
        data-testid="choose-board"
      >
        <span class="cards" dir="ltr">
          {slots}
        </span>
        {t("solve-board-choose")}
      </button>
      <p>{t(solvesTurn(game) ? "solve-board-hint" : "solve-board-hint-five")}</p>
      <Dialog open={open} wide title={t("solve-board")} onClose={() => setOpen(false)}>
        <div class="stack">
          <DeckGrid
            label={t("solve-board")}
            keyOf={(card) => ({
              pressed: cards.includes(card),
              class: cards.includes(card) ? "gone" : undefined,
              disabled: cards.length >= FULL_BOARD && !cards.includes(card),
            })}
            onPress={press}
            data-testid="solve-deck"
          />
          <Button kind="primary" onClick={() => setOpen(false)}>
            {t("solve-done")}
          </Button>
        </div>
      </Dialog>
    </section>
  );
}

function Ranges(props: { question: SolveQuestion; onChange: (ranges: Pair) => void }) {
  const { ranges, board, game } = props.question;
  const { value } = useAnswer(
    (signal) =>
      api.post("/api/solve/ranges", { ranges: filledIn(ranges), board, game }, {}, signal),
    [...ranges, board, game],
  );
  const type = (player: number, text: string) =>
    props.onChange(player ? [ranges[0], text] : [text, ranges[1]]);
  return ranges.map((text, player) => {
    const read = value?.[player];
    return (
      <RangeField
        key={player}
        label={t("solve-range-of", { player: t("solve-player", { player }) })}
        text={text}
        note={read && t("solve-range-count", { words: read.words, count: read.hands })}
        fault={read?.fault}
        game={game}
        onChange={(typed) => type(player, typed)}
        data-testid="solve-range"
      />
    );
  });
}

interface MoreOptionsProps {
  question: SolveQuestion;
  /** The master has sizes of its own. */
  sized: boolean;
  onChange: (changes: Partial<SolveQuestion>) => void;
}

function MoreOptions({ question, sized, onChange }: MoreOptionsProps) {
  return (
    <details class="solve-more">
      <summary>{t("solve-more")}</summary>
      <div class="stack">
        {sized && (
          <>
            <Sizes
              label={t("solve-raises")}
              offered={RAISES}
              text={question.raises}
              onChange={(raises) => onChange({ raises })}
            />
            <Segmented
              label={t("solve-most-raises")}
              value={question.most_raises}
              options={[0, 1, 2, 3].map((value) => ({ value, label: formatNumber(value) }))}
              onChange={(most_raises) => onChange({ most_raises })}
            />
          </>
        )}
        {!question.hand && (
          <>
            <Segmented
              label={t("solve-game")}
              value={question.game}
              options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
              onChange={(game) => onChange({ game })}
            />
            <Switch
              label={t("solve-pot-limit")}
              checked={question.pot_limit}
              onChange={(pot_limit) => onChange({ pot_limit })}
            />
          </>
        )}
      </div>
    </details>
  );
}

interface SizesProps {
  label: string;
  offered: string[];
  text: string;
  onChange: (text: string) => void;
}

/** Keys for the usual sizes, and for any other that the address holds. */
function Sizes({ label, offered, text, onChange }: SizesProps) {
  const chosen = text.split(",").filter(Boolean);
  const sizes = [...new Set([...offered, ...chosen])];
  const toggle = (size: string) =>
    onChange(sizes.filter((it) => chosen.includes(it) !== (it === size)).join(","));
  return (
    <fieldset class="solve-sizes">
      <legend>{label}</legend>
      {sizes.map((size) => (
        <Button key={size} aria-pressed={chosen.includes(size)} onClick={() => toggle(size)}>
          {size === "all" ? t("solve-all-in") : Number(size) ? formatPercent(Number(size)) : size}
        </Button>
      ))}
    </fieldset>
  );
}
