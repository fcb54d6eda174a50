import type { CourseAnswer, PersonAnswer } from "../../course/answers.ts";
import type { Route } from "./route.ts";

/** What each page of someone who has signed in is given. */
export interface PageProps {
  readonly course: CourseAnswer;
  readonly me: PersonAnswer;
  readonly route: Route;
}
