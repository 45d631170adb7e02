import { useState } from "preact/hooks";
import { phraseText } from "../../hands/phrases";
import { formatNumber, t } from "../../i18n";
import { readAmount } from "../../i18n/amount";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import type { AskCards, AskChoice, AskMove, AskNumbers, Attempt, Task } from "../../wire.gen";

interface Props<Ask> {
  ask: Ask;
  picked: readonly string[];
  answer: (attempt: Attempt) => void;
}

/** The controls for whichever way a task asks. */
export function Answering({ ask, ...props }: Props<Task["ask"]>) {
  if (ask.type === "cards") return <Picked ask={ask} {...props} />;
  if (ask.type === "choice") return <AnswerChoices ask={ask} {...props} />;
  if (ask.type === "numbers") return <Numbers ask={ask} {...props} />;
  return <MoveChoices ask={ask} {...props} />;
}

function Picked({ ask, picked, answer }: Props<AskCards>) {
  const ready = picked.length === ask.count;
  return (
    <Button
      kind={ready ? "primary" : "plain"}
      disabled={!ready}
      data-testid="submit"
      onClick={() => answer({ cards: [...picked] })}
    >
      {ready ? t("learn-submit") : t("learn-picked", { count: picked.length, total: ask.count })}
    </Button>
  );
}

function AnswerChoices({ ask, answer }: Props<AskChoice>) {
  return (
    <div class="exercise-buttons">
      {ask.options.map((option, choice) => (
        <Button key={choice} data-testid="choice" onClick={() => answer({ choice })}>
          {phraseText(option)}
        </Button>
      ))}
    </div>
  );
}

/** A field left empty is a zero, as for a player who wins nothing. */
function Numbers({ ask, answer }: Props<AskNumbers>) {
  const [texts, setTexts] = useState(ask.labels.map(() => ""));
  const read = texts.map((text) => readAmount(text.trim() || "0"));
  const numbers = read.filter((number) => number !== null);
  const unreadable = numbers.length < texts.length;
  const submit = (event: Event) => {
    event.preventDefault();
    answer({ numbers });
  };
  return (
    <form onSubmit={submit}>
      <div class="exercise-buttons">
        {ask.labels.map((label, at) => (
          <TextField
            key={at}
            label={phraseText(label)}
            value={texts[at] ?? ""}
            placeholder={texts.length > 1 ? formatNumber(0) : undefined}
            inputMode="numeric"
            maxLength={9}
            data-testid="number"
            onChange={(text) => setTexts(texts.map((old, place) => (place === at ? text : old)))}
          />
        ))}
      </div>
      {unreadable && (
        <p class="error" role="alert">
          {t("learn-not-whole")}
        </p>
      )}
      <Button
        kind="primary"
        type="submit"
        disabled={unreadable || !texts.join("").trim()}
        data-testid="submit"
      >
        {t("learn-submit")}
      </Button>
    </form>
  );
}

function MoveChoices({ ask: { legal, first_bet }, answer }: Props<AskMove>) {
  const [least = 0, most = 0] = legal.raise_to ?? [];
  const [to, setTo] = useState(least);
  const stay = legal.call ? "call" : "check";
  return (
    <>
      {least < most && (
        <input
          type="range"
          class="bet-slider"
          min={least}
          max={most}
          value={to}
          aria-label={t("learn-size")}
          onInput={(event) => setTo(event.currentTarget.valueAsNumber)}
        />
      )}
      <div class="exercise-buttons">
        <Button class="fold" data-testid="fold" onClick={() => answer({ move: { kind: "fold" } })}>
          {t("move-fold")}
        </Button>
        <Button class={stay} data-testid={stay} onClick={() => answer({ move: { kind: stay } })}>
          {legal.call ? t("move-call", { amount: legal.call }) : t("move-check")}
        </Button>
        {legal.raise_to && (
          <Button
            kind="primary"
            data-testid="raise"
            onClick={() => answer({ move: { kind: "raise", to } })}
          >
            {t(first_bet ? "move-bet" : "move-raise", { amount: to })}
          </Button>
        )}
      </div>
    </>
  );
}
