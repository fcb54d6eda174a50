/** The staff's pages, under `#/staff`. */
import type { JSX } from "preact";
import { Heading } from "../heading.tsx";
import type { PageProps } from "../page-props.ts";

export function StaffPages({ course }: PageProps): JSX.Element {
  return <Heading>{course.title}</Heading>;
}
