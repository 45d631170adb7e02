import "./practice.css";
import { useState } from "preact/hooks";
import { ApiError, api } from "../../../api";
import { t } from "../../../i18n";
import { noteTry, waitingMistakes } from "../../../profile/mistakes";
import { Trouble } from "../../../ui/Trouble";
import { useAnswer } from "../../../useAnswer";
import type { Line, PracticeSpot } from "../../../wire.gen";
import { Classroom } from "../Classroom";
import { Decision } from "./Decision";

const MISTAKE_EVERY = 4;
const FILTERS = ["street", "seats", "kind"];
const PASSING_FAULTS = ["offline", "busy", "unknown", "server_fault"];

interface PracticeProps {
  query: URLSearchParams;
  onlyMistakes: boolean;
}

/** A new spot by its seed, or an old mistake. */
type Next = { seed: number; mistake?: Line };

export function Practice({ query, onlyMistakes }: PracticeProps) {
  const wanted = Object.fromEntries([...query].filter(([name]) => FILTERS.includes(name)));
  const draw = (asked: number): Next => {
    const due = !Object.keys(wanted).length && asked % MISTAKE_EVERY === MISTAKE_EVERY - 1;
    const mistake = onlyMistakes || due ? waitingMistakes.peek()[0] : undefined;
    return { seed: Math.floor(Math.random() * 2 ** 32), mistake };
  };
  const [score, setScore] = useState({ right: 0, total: 0 });
  const [next, setNext] = useState(() => draw(0));
  const gauge = (
    <small class="muted" data-testid="score">
      {t("practice-score", score)}
    </small>
  );
  const title = wanted.kind ? t("practice-kind", { kind: wanted.kind }) : t("practice-title");
  return (
    <Classroom title={onlyMistakes ? t("practice-mistakes") : title} gauge={gauge}>
      {onlyMistakes && !next.mistake ? (
        <NoMistakes />
      ) : (
        <Dealt
          key={next.seed}
          next={next}
          wanted={wanted}
          onMark={(right) => setScore({ right: score.right + +right, total: score.total + 1 })}
          onNext={() => setNext(draw(score.total))}
        />
      )}
    </Classroom>
  );
}

interface DealtProps {
  next: Next;
  wanted: Record<string, string>;
  onMark: (right: boolean) => void;
  onNext: () => void;
}

function Dealt({ next: { seed, mistake }, wanted, onMark, onNext }: DealtProps) {
  const again = (line: Line, signal: AbortSignal) =>
    api.post<PracticeSpot>("/api/practice/again", line, signal).catch((error) => {
      // One that the server can no longer put would block all those behind it.
      if (error instanceof ApiError && !PASSING_FAULTS.includes(error.code)) {
        noteTry(line, true);
        onNext();
      }
      throw error;
    });
  const { value, error, retry } = useAnswer(
    (signal) =>
      mistake
        ? again(mistake, signal)
        : api.get<PracticeSpot>("/api/practice/spot", { ...wanted, seed }, signal),
    [],
  );
  if (error) return <Trouble reason={error} retry={retry} />;
  if (!value) return null;
  const marked = (right: boolean) => {
    noteTry(mistake ?? value.line, right);
    onMark(right);
  };
  return <Decision spot={value} again={Boolean(mistake)} onMark={marked} onNext={onNext} />;
}

function NoMistakes() {
  return (
    <div class="classroom-finish" data-testid="no-mistakes">
      <p>{t("practice-mistakes-none")}</p>
      <a class="button primary" href="/learn/practice">
        {t("practice-start")}
      </a>
    </div>
  );
}
