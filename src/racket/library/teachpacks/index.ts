import type { Table } from "../declare.ts";
import { batchPrimitives } from "./batch-io.ts";
import { dirPrimitives } from "./dir.ts";
import { itunesPrimitives } from "./itunes.ts";
import { xexprPrimitives } from "./xexprs.ts";

/** The teachpacks that read files: 2htdp/batch-io, htdp/dir and 2htdp/itunes. */
export const FILE_TEACHPACK_TABLES: readonly Table[] = [
  batchPrimitives,
  xexprPrimitives,
  dirPrimitives,
  itunesPrimitives,
];
