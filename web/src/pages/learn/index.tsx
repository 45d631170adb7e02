import "./learn.css";
import type { ComponentChildren } from "preact";
import { api } from "../../api";
import { Header } from "../../app/Header";
import Missing from "../../app/Missing";
import type { PageProps } from "../../app/router";
import { Loading } from "../../ui/Loading";
import { Trouble } from "../../ui/Trouble";
import { useAnswer } from "../../useAnswer";
import { Chart } from "./chart/Chart";
import { Drill } from "./Drill";
import { Lesson } from "./Lesson";
import { Path } from "./Path";
import { useGameInAddress } from "./practice/GameChoice";
import { Practice } from "./practice/Practice";
import { kindsOf } from "./record";

export const translations = [
  "learn",
  "lessons",
  "scenes",
  "hands",
  "coach",
  "advice",
  "practice",
  "ranges",
];
export const bare = true;

/**
 * `/learn` is the path, `/learn/LESSON` a lesson, and `/learn/drills/DRILL` a drill. Decisions are at
 * `/learn/practice?game=&street=&seats=&kind=` and `/learn/mistakes`, and the chart at `/learn/chart`.
 */
export default function Learn({ path: [unit, drill = ""], query }: PageProps) {
  const moving = useGameInAddress(query, unit === "practice" || unit === "chart");
  if (moving) return null;
  if (unit === "practice" || unit === "mistakes") {
    return <Practice key={`${unit}?${query}`} query={query} onlyMistakes={unit === "mistakes"} />;
  }
  if (unit === "chart") {
    return (
      <Framed>
        <Chart query={query} />
      </Framed>
    );
  }
  return <Coursework unit={unit} drill={drill} />;
}

function Coursework({ unit, drill }: { unit?: string; drill: string }) {
  const asked = useAnswer((signal) => api.get("/api/learn", {}, signal), []);
  const course = asked.value;
  if (!course) {
    return (
      <Framed>
        {asked.error ? <Trouble reason={asked.error} retry={asked.retry} /> : <Loading />}
      </Framed>
    );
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
