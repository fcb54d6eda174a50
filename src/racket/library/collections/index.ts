import type { Table } from "../declare.ts";
import { cellPrimitives } from "./cells.ts";
import { dictPrimitives } from "./dicts.ts";
import { hashEntryPrimitives } from "./hash-entries.ts";
import { hashMakers } from "./hash-making.ts";
import { hashPositions } from "./hash-positions.ts";
import { hashTraversals } from "./hash-traversal.ts";
import { mutableListPrimitives } from "./mutable-lists.ts";
import { setAlgebra } from "./set-algebra.ts";
import { setMakers } from "./set-making.ts";
import { setMemberPrimitives } from "./set-members.ts";
import { vectorFunctions } from "./vector-functions.ts";
import { vectorPartPrimitives } from "./vector-parts.ts";
import { vectorPrimitives } from "./vectors.ts";

/** Boxes, mutable pairs, vectors, hash tables, sets and dictionaries. */
export const COLLECTION_TABLES: readonly Table[] = [
  cellPrimitives,
  mutableListPrimitives,
  vectorPrimitives,
  vectorPartPrimitives,
  vectorFunctions,
  hashMakers,
  hashEntryPrimitives,
  hashTraversals,
  hashPositions,
  setMakers,
  setMemberPrimitives,
  setAlgebra,
  dictPrimitives,
];
