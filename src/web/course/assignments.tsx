/** A student's assignments, and where they stand with each. */
import type { JSX } from "preact";
import type { AssignmentRow } from "../../course/answers.ts";
import { Heading } from "./heading.tsx";
import type { PageProps } from "./page-props.ts";
import { linkTo } from "./route.ts";
import { Deadlines, Lateness, marksText, publicText } from "./standing.tsx";
import { Time } from "./time.tsx";
import { Loaded, useAnswer } from "./use-answer.tsx";

const REFRESH_MS = 60_000;

export function AssignmentsPage({ course }: PageProps): JSX.Element {
  const asked = useAnswer<AssignmentRow[]>("/api/assignments", REFRESH_MS);
  return (
    <>
      <Heading>{course.title}</Heading>
      <Loaded asked={asked}>
        {(all) =>
          all.length === 0 ? (
            <p class="panel">No assignment is open yet.</p>
          ) : (
            <ul class="cards">
              {all.map((row) => (
                <li key={row.name} class="panel stack">
                  <h2>
                    <a href={linkTo("assignments", row.name)}>{row.title}</a>
                  </h2>
                  <Deadlines of={row} />
                  <Standing of={row} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

function Standing({ of: { submissions, drafted } }: { readonly of: AssignmentRow }): JSX.Element {
  const best = submissions.find(({ counts }) => counts) ?? submissions[0];
  if (best === undefined)
    return (
      <p>
        <span class="badge">{drafted ? "Started, but not handed in" : "Not handed in"}</span>
      </p>
    );
  return (
    <div>
      <p>
        <span class="badge good">Handed in</span> <Lateness of={best} />{" "}
        <Time at={best.submitted} />
      </p>
      <p>Public tests: {publicText(best).toLowerCase()}.</p>
      {best.marks !== undefined && <strong>Marks: {marksText(best)}</strong>}
    </div>
  );
}
