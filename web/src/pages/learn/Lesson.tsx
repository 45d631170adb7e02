import { useState } from "preact/hooks";
import { PlayButton } from "../../app/PlayButton";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { Course } from "../../wire.gen";
import { Classroom } from "./Classroom";
import { Exercise } from "./Exercise";
import { useFocus } from "./focus";
import { firstUnfinished, recordStep, stepsLeft } from "./record";

/** It starts where the learner left off, or from the top if they had finished it. */
export function Lesson({ course, lesson }: { course: Course; lesson: string }) {
  const steps = course.lessons[lesson] ?? [];
  const [at, setAt] = useState(Math.max(0, steps.indexOf(stepsLeft(course, lesson)[0] ?? "")));
  const step = steps[at];
  const label = t("learn-progress", { done: at, total: steps.length });
  const gauge = <progress value={at} max={steps.length} aria-label={label} />;
  return (
    <Classroom title={t(`unit-${lesson}`)} gauge={gauge}>
      {step ? (
        <Exercise
          key={step}
          address={{ unit: lesson, part: step, seed: 0 }}
          untilRight
          onMark={(right) => right && recordStep(lesson, step)}
          onNext={() => setAt(at + 1)}
        />
      ) : (
        <Finish course={course} lesson={lesson} />
      )}
    </Classroom>
  );
}

function Finish({ course, lesson }: { course: Course; lesson: string }) {
  const lessons = Object.keys(course.lessons);
  const next = lessons[lessons.indexOf(lesson) + 1] ?? firstUnfinished(course);
  const onward = useFocus<HTMLAnchorElement>();
  return (
    <div class="classroom-finish" data-testid="finish">
      <span class="classroom-medal">
        <Icon name="check" />
      </span>
      <h2>{t("learn-lesson-done")}</h2>
      {next ? (
        <a ref={onward} class="button primary large" href={`/learn/${next}`} data-testid="onward">
          {t("learn-next-lesson", { lesson: t(`unit-${next}`) })}
        </a>
      ) : (
        <Graduation />
      )}
      <a class="button quiet" href="/learn">
        {t("learn-back")}
      </a>
    </div>
  );
}

function Graduation() {
  return (
    <>
      <p ref={useFocus<HTMLParagraphElement>()} tabIndex={-1}>
        {t("learn-path-done")}
      </p>
      <PlayButton>{t("learn-play")}</PlayButton>
    </>
  );
}
