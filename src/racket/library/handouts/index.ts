import type { Table } from "../declare.ts";
import { bulletExports } from "./bullets.ts";
import { cellExports } from "./cells.ts";
import { ibstExports } from "./ibst.ts";
import { llosExports } from "./llos.ts";
import { simonExports } from "./simon.ts";

/** The handouts' programs as Racket modules, under the handouts' own names. */
export const HANDOUT_TABLES: readonly Table[] = [
  simonExports,
  llosExports,
  cellExports,
  ibstExports,
  bulletExports,
];
