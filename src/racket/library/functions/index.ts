import type { Table } from "../declare.ts";
import { arityPrimitives } from "./arity.ts";
import { callingPrimitives } from "./calling.ts";
import { combinatorPrimitives } from "./combinators.ts";
import { mappingPrimitives } from "./mapping.ts";
import { sortingPrimitives } from "./sorting.ts";
import { teachingFunctions } from "./teaching.ts";

/** Functions that take or make functions. */
export const FUNCTION_TABLES: readonly Table[] = [
  teachingFunctions,
  mappingPrimitives,
  sortingPrimitives,
  callingPrimitives,
  combinatorPrimitives,
  arityPrimitives,
];
