import { TABLES } from "../../../racket/library/catalog.ts";
import type { Entry } from "../../../racket/syntax/entry.ts";

export type Docs = readonly (readonly [doc: string, example: Entry["example"]])[];

/**
 * Each entry's doc and example, in the catalog's order. On the site those of the entries are
 * blank, and this fetches a file of what it gave at the build. See scripts/site/docs-apart.ts.
 */
export async function loadDocs(): Promise<Docs> {
  return TABLES.flat().map(({ doc, example }) => [doc, example]);
}
