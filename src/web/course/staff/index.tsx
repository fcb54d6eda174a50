/** The staff's pages, under `#/staff`. */
import type { JSX } from "preact";
import { NotFound } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";
import { ClassPage } from "./class.tsx";
import { CopiesPage } from "./copies.tsx";
import { LogPage } from "./log.tsx";
import { OverviewPage } from "./overview.tsx";
import { RosterPage } from "./roster.tsx";
import { StudentPage } from "./student.tsx";

export function StaffPages(props: PageProps): JSX.Element {
  const [first, name, part, student] = props.route;
  if (first === undefined) return <OverviewPage {...props} />;
  if (first === "roster") return <RosterPage {...props} />;
  if (first === "log") return <LogPage />;
  if (first !== "assignments" || name === undefined) return <NotFound />;
  if (part === "copies") return <CopiesPage name={name} />;
  if (student !== undefined) return <StudentPage {...props} name={name} student={student} />;
  return <ClassPage {...props} name={name} />;
}
