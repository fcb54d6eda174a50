import type { Table } from "../declare.ts";
import { booleanPrimitives } from "./booleans.ts";
import { equalityPrimitives } from "./equality.ts";
import { structurePrimitives } from "./structures.ts";

/** Booleans, equality and structures. */
export const BASIC_TABLES: readonly Table[] = [
  booleanPrimitives,
  equalityPrimitives,
  structurePrimitives,
];
