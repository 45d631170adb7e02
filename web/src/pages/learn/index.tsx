import "./learn.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api";
import { Header } from "../../app/Header";
import Missing from "../../app/Missing";
import type { PageProps } from "../../app/router";
import { useAnswer } from "../../useAnswer";
import type { Course } from "../../wire.gen";
import { Drill } from "./Drill";
import { Lesson } from "./Lesson";
import { Path } from "./Path";
import { kindsOf } from "./record";
import { Trouble } from "./Trouble";

export const words = ["learn", "lessons", "scenes", "hands", "coach"];
export const bare = true;

/** `/learn` is the path, `/learn/LESSON` a lesson, and `/learn/drills/DRILL` a drill. */
export default function Learn({ path: [unit, drill = ""] }: PageProps) {
  const [tries, setTries] = useState(0);
  const asked = useAnswer((signal) => api.get<Course>("/api/learn", {}, signal), [tries]);
  const course = asked.value;
  if (!course) {
    const retry = () => setTries(tries + 1);
    return <Framed>{asked.error && <Trouble reason={asked.error} retry={retry} />}</Framed>;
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
