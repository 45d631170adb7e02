import { PlayButton } from "../../app/PlayButton";
import { useTitle } from "../../app/useTitle";
import { Cards } from "../../cards/Card";
import { formatNumber, t } from "../../i18n";
import { progress, UNTRIED } from "../../profile/progress";
import { classes } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Course } from "../../wire.gen";
import { Choosing } from "./practice/Choosing";
import { firstUnfinished, kindsOf, stepsLeft } from "./record";

const EMBLEMS: Record<string, (string | null)[]> = {
  "best-five": ["As", "Ks"],
  "who-wins": ["Qh", "Tc"],
  pots: ["Jd", "Js"],
  nuts: ["Ah", "Ad"],
  outs: ["9h", null],
  "best-low": ["Ac", "2d"],
  halves: ["Kh", "3s"],
  mixed: [null, null],
};

export function Path({ course }: { course: Course }) {
  useTitle(t("learn-title"));
  const next = firstUnfinished(course);
  const begun = progress.value.steps.length > 0;
  return (
    <div class="page learn">
      <div class="learn-intro">
        <h1>{t("learn-title")}</h1>
        <p class="muted">{t(next ? "learn-intro" : "learn-path-done")}</p>
        {next ? (
          <a class="button primary large" href={`/learn/${next}`} data-testid="onward">
            {begun ? t("learn-resume", { lesson: t(`unit-${next}`) }) : t("learn-start")}
          </a>
        ) : (
          <PlayButton>{t("learn-play")}</PlayButton>
        )}
      </div>
      <section>
        <h2>{t("learn-lessons")}</h2>
        <ol class="learn-path">
          {Object.keys(course.lessons).map((lesson, at) => (
            <li key={lesson}>
              <Stop course={course} lesson={lesson} number={at + 1} next={lesson === next} />
            </li>
          ))}
        </ol>
      </section>
      <section>
        <h2>{t("learn-drills")}</h2>
        <p class="muted">{t("learn-drills-intro")}</p>
        <div class="learn-drills">
          {[...Object.keys(course.drills), "mixed"].map((drill) => (
            <DrillLink key={drill} drill={drill} kinds={kindsOf(course, drill)} />
          ))}
        </div>
      </section>
      <Choosing />
    </div>
  );
}

function Stop(props: { course: Course; lesson: string; number: number; next: boolean }) {
  const { course, lesson } = props;
  const total = course.lessons[lesson]?.length ?? 0;
  const done = total - stepsLeft(course, lesson).length;
  const finished = done === total;
  return (
    <a class={classes(finished && "finished", props.next && "next")} href={`/learn/${lesson}`}>
      <span class="learn-badge" aria-hidden="true">
        {finished ? <Icon name="check" /> : formatNumber(props.number)}
      </span>
      <span>{t(`unit-${lesson}`)}</span>
      <small class="muted">
        {finished ? t("learn-finished") : done > 0 && t("learn-progress", { done, total })}
      </small>
    </a>
  );
}

function DrillLink({ drill, kinds }: { drill: string; kinds: readonly string[] }) {
  const tallies = kinds.map((kind) => progress.value.kinds[kind] ?? UNTRIED);
  const total = tallies.reduce((sum, { asked }) => sum + asked, 0);
  const right = tallies.reduce((sum, tally) => sum + tally.right, 0);
  return (
    <a class="panel" href={`/learn/drills/${drill}`}>
      <span aria-hidden="true">
        <Cards cards={EMBLEMS[drill] ?? []} />
      </span>
      <span>{t(`drill-${drill}`)}</span>
      {total > 0 && <small class="muted">{t("learn-score", { right, total })}</small>}
    </a>
  );
}
