import type { Table } from "../declare.ts";
import { collectionSequences } from "./collections.ts";
import { sequenceCombinators } from "./combinators.ts";
import { forForms } from "./for.ts";
import { rangePrimitives } from "./ranges.ts";

/** The `for` family, and the sequences that it goes through. */
export const LOOP_TABLES: readonly Table[] = [
  forForms,
  rangePrimitives,
  collectionSequences,
  sequenceCombinators,
];
