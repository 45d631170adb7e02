import { useLayoutEffect, useRef } from "preact/hooks";
import { CardText } from "../../../cards/CardText";
import { type HandEvent, tell } from "../../../felt/story";
import { Verdict } from "../../../hands/Verdict";
import { t } from "../../../i18n";
import type { GradedMove } from "../../../wire.gen";
import { type Step, stepAfter, stepOf } from "./steps";

interface MoveListProps {
  step: Step;
  decisions: GradedMove[];
  go: (to: number) => void;
}

/** The whole hand in words. Each line leads to its step. */
export function MoveList({ step, decisions, go }: MoveListProps) {
  const { replay, own } = step;
  const list = useRef<HTMLOListElement>(null);
  // Only the list may scroll: `scrollIntoView` would carry a phone's page away from the felt.
  useLayoutEffect(() => {
    const line = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(0, (line?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [step.at]);
  return (
    <section class="panel replayer-moves" aria-labelledby="moves-title">
      <h2 id="moves-title" class="hands-heading">
        {t("replay-moves")}
      </h2>
      <ol ref={list} data-testid="moves">
        {replay.events.map((event, index) => {
          const then = stepOf(replay, stepAfter(replay, index), own);
          const graded = decisions.find((decision) => decision.event === index);
          return (
            <li key={index} data-kind={event.type} data-ahead={then.at > step.at}>
              <button
                type="button"
                aria-current={then.at === step.at ? "step" : undefined}
                onClick={() => go(then.at)}
              >
                <Told event={event} step={then} />
                {graded && <Verdict verdict={graded.verdict} />}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Told({ event, step }: { event: HandEvent; step: Step }) {
  return (
    <span>
      {tell(event, step.hand, step.own)} {"cards" in event && <CardText cards={event.cards} />}
    </span>
  );
}
