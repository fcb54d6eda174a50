import type { Export } from "../declare.ts";
import { pairPrimitives } from "./pairs.ts";
import { selectingPrimitives } from "./selecting.ts";
import { joiningPrimitives } from "./joining.ts";
import { countingPrimitives } from "./ranges.ts";
import { searchingPrimitives } from "./searching.ts";
import { positionPrimitives } from "./positions.ts";
import { removingPrimitives } from "./removing.ts";
import { slicingPrimitives } from "./slicing.ts";
import { groupingPrimitives } from "./grouping.ts";
import { combinationPrimitives } from "./combinations.ts";

/** Pairs and lists. */
export const LIST_TABLES: readonly (readonly Export[])[] = [pairPrimitives, selectingPrimitives, joiningPrimitives, countingPrimitives, searchingPrimitives, positionPrimitives, removingPrimitives, slicingPrimitives, groupingPrimitives, combinationPrimitives];
