import "./learn.css";
import type { ComponentChildren } from "preact";
import { api } from "../../api";
import { Header } from "../../app/Header";
import Missing from "../../app/Missing";
import type { PageProps } from "../../app/router";
import { Trouble } from "../../ui/Trouble";
import { useAnswer } from "../../useAnswer";
import type { Course } from "../../wire.gen";
import { Drill } from "./Drill";
import { Lesson } from "./Lesson";
import { Path } from "./Path";
import { kindsOf } from "./record";

export const translations = ["learn", "lessons", "scenes", "hands", "coach"];
export const bare = true;

/** `/learn` is the path, `/learn/LESSON` a lesson, and `/learn/drills/DRILL` a drill. */
export default function Learn({ path: [unit, drill = ""] }: PageProps) {
  const asked = useAnswer((signal) => api.get<Course>("/api/learn", {}, signal), []);
  const course = asked.value;
  if (!course) {
    return <Framed>{asked.error && <Trouble reason={asked.error} retry={asked.retry} />}</Framed>;
  }
  if (unit && Object.hasOwn(course.lessons, unit)) {
    return <Lesson key={unit} course={course} lesson={unit} />;
  }
  const kinds = unit === "drills" ? kindsOf(course, drill) : [];
  if (kinds.length) return <Drill key={drill} drill={drill} kinds={kinds} />;
  return <Framed>{unit ? <Missing /> : <Path course={course} />}</Framed>;
}

function Framed({ children }: { children: ComponentChildren }) {
  return (
    <>
      <Header current="learn" />
      <main tabIndex={-1}>{children}</main>
    </>
  );
}
