/**
 * Which table declares which name. Finding that out makes every table, so the bundles have the
 * finished index in place of this module (`scripts/name-index.ts`).
 */
import { homesOf } from "../syntax/entry.ts";
import { TABLES } from "./catalog.ts";
import { entriesOf } from "./declare.ts";

/** The names, with spaces between, that the table at a position of `TABLES` gives to a library. */
export type IndexRow = readonly [library: string, table: number, names: string];

export const NAME_INDEX: readonly IndexRow[] = TABLES.flatMap((table, position) => {
  const entries = entriesOf(table);
  return [...new Set(entries.flatMap(homesOf))].map((library): IndexRow => {
    const names = entries.flatMap((entry) => (homesOf(entry).includes(library) ? entry.name : []));
    return [library, position, names.join(" ")];
  });
});
