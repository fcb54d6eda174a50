import type { ComponentChild, JSX } from "preact";
import { useState } from "preact/hooks";

const PAGE = 100;

interface TableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** By heading. The first names its row. */
  readonly columns: Readonly<Record<string, (row: Row) => ComponentChild>>;
}

/** It draws a page of rows at a time, since a class may have thousands. */
export function Table<Row>({ label, rows, columns }: TableProps<Row>): JSX.Element {
  const [most, setMost] = useState(PAGE);
  const entries = Object.entries(columns);
  const cells = (row: Row): JSX.Element[] =>
    entries.map(([heading, cellOf], index) =>
      index === 0 ? (
        <th key={heading} scope="row">
          {cellOf(row)}
        </th>
      ) : (
        <td key={heading} data-heading={heading}>
          {cellOf(row)}
        </td>
      ),
    );
  return (
    <>
      <table class="listing" aria-label={label}>
        <thead>
          <tr>
            {entries.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, most).map((row, index) => (
            <tr key={index}>{cells(row)}</tr>
          ))}
        </tbody>
      </table>
      {rows.length > most && (
        <p class="row hint">
          <button type="button" onClick={() => setMost(2 * most)}>
            Show more
          </button>
          {most} of {rows.length} are shown.
        </p>
      )}
    </>
  );
}
