/** The submissions that staff should compare. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeadAnswer } from "../../../course/answers.ts";
import { api, path } from "../api.ts";
import { Trouble } from "../form.tsx";
import { Heading, Section } from "../heading.tsx";
import { linkTo } from "../route.ts";
import { percent } from "../standing.tsx";
import { Table } from "../table.tsx";

export function CopiesPage({ name }: { readonly name: string }): JSX.Element {
  // Comparing a large class takes seconds, so it is not done again at each return to the tab.
  const [groups, setGroups] = useState<LeadAnswer[][] | Error>();
  useEffect(() => {
    api.get<LeadAnswer[][]>(path`/api/assignments/${name}/copies`).then(setGroups, setGroups);
  }, [name]);
  const rows = Array.isArray(groups)
    ? groups.flatMap((leads, index) => leads.map((lead) => ({ ...lead, group: index + 1 })))
    : undefined;
  return (
    <>
      <Heading>{`${name}: possible copies`}</Heading>
      <a href={linkTo("staff", "assignments", name)}>← The whole class</a>
      <Section title="Worth comparing">
        <p>
          A likeness is a lead, and no proof. It changes no mark, and students are not told of it.
        </p>
        {groups instanceof Error && <Trouble>{groups.message}</Trouble>}
        {groups === undefined && <p class="hint">Comparing the submissions that count…</p>}
        {rows?.length === 0 && <p>No two submissions stand out as alike.</p>}
        {rows && rows.length > 0 && (
          <Table
            label="Worth comparing"
            rows={rows}
            columns={{
              Submissions: ({ sides, address }) => (
                <a href={address}>{sides.map(nameOf).join(" and ")}</a>
              ),
              Alike: ({ sides }) =>
                [...new Set(sides.map(({ share }) => percent(share)))].join(" and "),
              Group: ({ group }) => group,
            }}
          />
        )}
      </Section>
    </>
  );
}

function nameOf({ submissions: [first, ...rest] }: LeadAnswer["sides"][number]): string {
  return rest.length === 0 ? `${first}` : `${first}, with ${rest.length} more of the same,`;
}
