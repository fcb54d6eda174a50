/** The course's front page, and all that hangs from it. */
import type { JSX } from "preact";
import type { CourseAnswer } from "../../course/answers.ts";
import { showPage } from "../shell/page.tsx";
import { api, seenAs } from "./api.ts";
import { NotFound } from "./heading.tsx";
import type { PageProps } from "./page-props.ts";
import { useRoute } from "./route.ts";
import { SignIn } from "./sign-in.tsx";
import "./course.css";

const course = await api.get<CourseAnswer>("/api/course");
const { me } = course;
const staff = me && me.role !== "student" ? await import("./staff/index.tsx") : undefined;

function Pages(props: Omit<PageProps, "route">): JSX.Element {
  const [first, ...rest] = useRoute();
  return (
    <div class="course stack">
      {seenAs !== undefined && (
        <p class="banner">
          You are seeing the course as {props.me.name}. <a href="/#/staff">Stop</a>
        </p>
      )}
      {first === "staff" && staff ? <staff.StaffPages {...props} route={rest} /> : <NotFound />}
    </div>
  );
}

showPage(me ? <Pages course={course} me={me} /> : <SignIn />);
