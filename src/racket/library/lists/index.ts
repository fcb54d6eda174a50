import type { Table } from "../declare.ts";
import { combinationPrimitives } from "./combinations.ts";
import { groupingPrimitives } from "./grouping.ts";
import { joiningPrimitives } from "./joining.ts";
import { pairPrimitives } from "./pairs.ts";
import { positionPrimitives } from "./positions.ts";
import { countingPrimitives } from "./ranges.ts";
import { removingPrimitives } from "./removing.ts";
import { searchingPrimitives } from "./searching.ts";
import { selectingPrimitives } from "./selecting.ts";
import { slicingPrimitives } from "./slicing.ts";

/** Pairs and lists. */
export const LIST_TABLES: readonly Table[] = [
  pairPrimitives,
  selectingPrimitives,
  joiningPrimitives,
  countingPrimitives,
  searchingPrimitives,
  positionPrimitives,
  removingPrimitives,
  slicingPrimitives,
  groupingPrimitives,
  combinationPrimitives,
];
