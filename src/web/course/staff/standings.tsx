/** A row for each student. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StandingRow } from "../../../course/answers.ts";
import { Section } from "../heading.tsx";
import { linkTo } from "../route.ts";
import { Lateness, marksText } from "../standing.tsx";
import { Table } from "../table.tsx";
import { Time } from "../time.tsx";
import { Search } from "./fields.tsx";

const FILTERS: Readonly<Record<string, (row: StandingRow) => boolean>> = {
  Everyone: () => true,
  "Not started": ({ submissions, drafted }) => submissions === 0 && !drafted,
  "Not handed in": ({ submissions }) => submissions === 0,
  Late: ({ counting }) => counting !== undefined && counting.share < 1,
  "With an extension": ({ extension }) => extension !== undefined,
  "To mark by hand": ({ awaiting }) => awaiting.length > 0,
  "Need a look": ({ flags }) => flags.length > 0,
};

interface StandingsProps {
  readonly name: string;
  readonly standings: readonly StandingRow[];
}

export function Standings({ name, standings }: StandingsProps): JSX.Element {
  const [filter, setFilter] = useState("Everyone");
  const [words, setWords] = useState("");
  const rows = standings.filter(
    (row) =>
      FILTERS[filter]?.(row) &&
      `${row.student.name} ${row.student.id}`.toLowerCase().includes(words),
  );
  return (
    <Section title="Students">
      <div class="row">
        <select aria-label="Show" onChange={({ currentTarget }) => setFilter(currentTarget.value)}>
          {Object.entries(FILTERS).map(([label, isWanted]) => (
            <option key={label} value={label}>
              {label} ({standings.filter(isWanted).length})
            </option>
          ))}
        </select>
        <Search label="Find by name or ID" onInput={setWords} />
      </div>
      <Table
        label="Students"
        rows={rows}
        columns={{
          Student: ({ student }) => (
            <a href={linkTo("staff", "assignments", name, "students", student.id)}>
              {student.name}
            </a>
          ),
          ID: ({ student }) => student.id,
          "Handed in": (row) => <Progress of={row} />,
          Marks: ({ counting }) =>
            counting && <a href={linkTo("submissions", counting.id)}>{marksText(counting)}</a>,
          Notes: notesOn,
        }}
      />
    </Section>
  );
}

function Progress({ of }: { readonly of: StandingRow }): JSX.Element {
  const { counting, submissions, drafted } = of;
  if (counting === undefined)
    return <>{submissions > 0 ? "In the queue" : drafted ? "Only a draft" : "Not started"}</>;
  return (
    <>
      <Time at={counting.submitted} /> <Lateness of={counting} />
    </>
  );
}

function notesOn({ isEnrolled, extension, flags, awaiting, counting }: StandingRow): string {
  return [
    ...(isEnrolled ? [] : ["no longer enrolled"]),
    ...(extension ? ["has an extension"] : []),
    ...(awaiting.length > 0 && !counting?.awaiting ? ["another attempt is to mark by hand"] : []),
    ...flags,
  ].join("; ");
}
