import { useRef, useState } from "preact/hooks";
import { api, reasonOf, withQuery } from "../../api";
import { phraseText, richPhrase } from "../../hands/phrases";
import { Said } from "../../hands/Said";
import { type Picking, Spot } from "../../hands/Spot";
import { formatList, formatNumber, t } from "../../i18n";
import { announce } from "../../ui/announce";
import { classes } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Trouble } from "../../ui/Trouble";
import { toast } from "../../ui/toast";
import { useAnswer } from "../../useAnswer";
import type { Address, AskCards, Attempt, Mark, Task } from "../../wire.gen";
import { Answering } from "./Answering";
import { useFocus } from "./focus";

type Marked = Mark & { typed: Attempt["numbers"] };

interface ExerciseProps {
  address: Address;
  /** After a wrong answer, ask the same question again. */
  untilRight?: boolean;
  onMark: (right: boolean) => void;
  onNext: () => void;
}

export function Exercise(props: ExerciseProps) {
  const [tries, setTries] = useState(0);
  const { value, error, retry } = useAnswer(
    (signal) => api.get("/api/learn/task", props.address, signal),
    [],
  );
  if (error) return <Trouble reason={error} retry={retry} />;
  if (!value) return <Loading />;
  return <Question key={tries} {...props} task={value} onRetry={() => setTries(tries + 1)} />;
}

function Question(props: ExerciseProps & { task: Task; onRetry: () => void }) {
  const { address, task } = props;
  const [mark, answer] = useMark(address, props.onMark);
  const picking = usePicking(task.ask.type === "cards" ? task.ask : null, answer);
  const top = useFocus<HTMLDivElement>();
  const again = props.untilRight && mark?.right === false;
  return (
    <div class="exercise" data-testid="exercise" data-address={withQuery("", address)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class={classes("exercise-stage", mark && "marked")} ref={top} tabIndex={0}>
        {task.teach && <p class="exercise-teach">{richPhrase(task.teach)}</p>}
        <Spot scene={mark?.scene ?? task.scene} picking={mark ? undefined : picking} />
      </div>
      {mark ? (
        <Feedback mark={mark} again={again} onward={again ? props.onRetry : props.onNext} />
      ) : (
        <div class="exercise-dock">
          <h2>{richPhrase(task.prompt)}</h2>
          <Answering ask={task.ask} picked={picking?.picked ?? []} answer={answer} />
        </div>
      )}
    </div>
  );
}

/** The server's mark, and the way to ask for it. A double tap counts once. */
function useMark(address: Address, onMark: (right: boolean) => void) {
  const [mark, setMark] = useState<Marked | null>(null);
  const sent = useRef(false);
  const answer = async (attempt: Attempt) => {
    if (sent.current) return;
    sent.current = true;
    try {
      const given = await api.post("/api/learn/mark", attempt, address);
      setMark({ ...given, typed: attempt.numbers });
      onMark(given.right);
      announce(
        [t(given.right ? "learn-right" : "learn-wrong"), ...given.said.map(phraseText)].join(" "),
      );
    } catch (error) {
      sent.current = false;
      toast(reasonOf(error), "error");
    }
  };
  return [mark, answer] as const;
}

function usePicking(ask: AskCards | null, answer: (it: Attempt) => void): Picking | undefined {
  const [picked, setPicked] = useState<string[]>([]);
  if (!ask) return undefined;
  const toggle = (card: string) => {
    // A card too many takes the place of the last one picked.
    const kept = picked.filter((other) => other !== card);
    const cards = kept.length < picked.length ? kept : [...kept.slice(0, ask.count - 1), card];
    setPicked(cards);
    if (ask.face_down && cards.length === ask.count) answer({ cards });
  };
  return { among: ask.among, picked, faceDown: ask.face_down, toggle };
}

function Feedback({ mark, again, onward }: { mark: Marked; again?: boolean; onward: () => void }) {
  const result = mark.right ? "right" : "wrong";
  return (
    <div class={classes("exercise-dock", result)} data-testid={result}>
      <h2>
        <Icon name={mark.right ? "check" : "close"} />
        {t(mark.right ? "learn-right" : "learn-wrong")}
        {mark.typed && (
          <small data-testid="typed">
            {t("learn-your-answer", {
              answer: formatList(mark.typed.map((it) => formatNumber(it))),
            })}
          </small>
        )}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="exercise-said" tabIndex={0}>
        <Said phrases={mark.said} />
      </div>
      <Onward onward={onward}>{t(again ? "try-again" : "learn-next")}</Onward>
    </div>
  );
}

export function Onward({ onward, children }: { onward: () => void; children: string }) {
  return (
    <button
      ref={useFocus<HTMLButtonElement>()}
      type="button"
      class="button primary"
      data-testid="onward"
      // The second half of a double tap on an answer must not skip its explanation.
      onClick={(event) => event.detail < 2 && onward()}
    >
      {children}
    </button>
  );
}
