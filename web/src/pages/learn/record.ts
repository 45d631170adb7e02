import { progress, saveProgress, withAnswer, withStep } from "../../profile/progress";
import type { Course } from "../../wire.gen";

export function recordStep(lesson: string, step: string): void {
  saveProgress(withStep(progress.peek(), `${lesson}/${step}`));
}

export function recordAnswer(kind: string, right: boolean): void {
  saveProgress(withAnswer(progress.peek(), kind, right));
}

export function stepsLeft(course: Course, lesson: string): string[] {
  const { steps } = progress.value;
  return (course.lessons[lesson] ?? []).filter((step) => !steps.includes(`${lesson}/${step}`));
}

export function firstUnfinished(course: Course): string | undefined {
  return Object.keys(course.lessons).find((lesson) => stepsLeft(course, lesson).length);
}

const HI_LO_DRILLS = ["best-low", "halves"];

/** A drill's kinds of question, each as `drill/kind`. `mixed` has all those of the plain game. */
export function kindsOf(course: Course, drill: string): string[] {
  return Object.entries(course.drills)
    .filter(([name]) => (drill === "mixed" ? !HI_LO_DRILLS.includes(name) : name === drill))
    .flatMap(([name, kinds]) => kinds.map((kind) => `${name}/${kind}`));
}
