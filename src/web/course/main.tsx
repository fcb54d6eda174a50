/** The course's front page, and all that hangs from it. */
import type { ComponentChild, JSX } from "preact";
import type { CourseAnswer } from "../../course/answers.ts";
import { showPage } from "../shell/page.tsx";
import { AccountPage } from "./account.tsx";
import { api, seenAs } from "./api.ts";
import { AssignmentPage } from "./assignment.tsx";
import { AssignmentsPage } from "./assignments.tsx";
import { Action, Trouble } from "./form.tsx";
import { Heading, NotFound } from "./heading.tsx";
import type { PageProps } from "./page-props.ts";
import { linkTo, useRoute } from "./route.ts";
import { keepKey, signOut, whenSessionEnds } from "./session.ts";
import { Invitation, SignIn } from "./sign-in.tsx";
import { SubmissionPage } from "./submission.tsx";
import "./course.css";

type Page = (props: PageProps) => JSX.Element;

interface PagesProps extends Omit<PageProps, "route"> {
  /** Absent for a student. */
  readonly Staff?: Page;
}

function Pages({ Staff, ...props }: PagesProps): JSX.Element {
  const { me } = props;
  const whole = useRoute();
  const [first = Staff ? "staff" : "assignments", ...route] = whole;
  const pages = new Map<string, Page | undefined>([
    ["assignments", route.length > 0 ? AssignmentPage : AssignmentsPage],
    ["submissions", SubmissionPage],
    ["account", AccountPage],
    ["staff", Staff],
  ]);
  const Shown = pages.get(first) ?? NotFound;
  const tab = (place: string, label: string): JSX.Element => (
    <a href={linkTo(place)} aria-current={place === first ? "true" : undefined}>
      {label}
    </a>
  );
  return (
    <div class="course stack">
      {seenAs !== undefined && (
        <p class="banner">
          You are seeing the course as {me.name}. <a href="/#/staff">Stop</a>
        </p>
      )}
      <nav class="row sections" aria-label="Course">
        {Staff && tab("staff", "Staff")}
        {tab("assignments", "Assignments")}
        {seenAs === undefined && (
          <>
            <a href="workspace.html">Workspace</a>
            {tab("account", me.name)}
            <Action label="Sign out" run={signOut} />
          </>
        )}
      </nav>
      <Shown key={whole.join("/")} {...props} route={route} />
    </div>
  );
}

function invitationInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("invitation");
}

async function firstPage(): Promise<ComponentChild> {
  const course = await api.get<CourseAnswer>("/api/course");
  const { me, draftKey } = course;
  if (seenAs === undefined) keepKey(me && draftKey ? { id: me.id, draftKey } : undefined);
  const invitation = invitationInAddress();
  if (invitation) return <Invitation course={course} invitation={invitation} />;
  if (me === undefined) return <SignIn course={course} />;
  whenSessionEnds(me.id, () => location.reload());
  const staff = me.role === "student" ? undefined : await import("./staff/index.tsx");
  return <Pages course={course} me={me} Staff={staff?.StaffPages} />;
}

function Unavailable({ reason }: { readonly reason: string }): JSX.Element {
  return (
    <div class="course entrance panel stack">
      <Heading>The course did not open</Heading>
      <Trouble>{reason}</Trouble>
      <p>
        <a href="/">Try again</a>, or go on working in <a href="workspace.html">the workspace</a>.
        Nothing is handed in until the server answers.
      </p>
    </div>
  );
}

addEventListener("hashchange", () => invitationInAddress() && location.reload());
showPage(await firstPage().catch(({ message }: Error) => <Unavailable reason={message} />));
