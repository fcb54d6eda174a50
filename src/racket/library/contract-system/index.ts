import type { Table } from "../declare.ts";
import { arrowForms } from "./arrow-forms.ts";
import { attachingForms } from "./attaching.ts";
import { boundEntries } from "./bounds.ts";
import { combinatorEntries } from "./combinators.ts";
import { containerEntries } from "./containers.ts";
import { exportingForms } from "./exporting.ts";

/** racket/contract: the contracts that a program writes, as against those of our primitives. */
export const CONTRACT_TABLES: readonly Table[] = [
  combinatorEntries,
  boundEntries,
  containerEntries,
  arrowForms,
  attachingForms,
  exportingForms,
];
